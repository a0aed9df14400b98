import { classic, playedRounds, rpsls, standing, type Rules } from "@parlour/rpsls";
import type { Duel } from "./duel.ts";

const ROUNDS_SHOWN = 12;

const literal = (value: unknown) => JSON.stringify(value);
const list = (items: readonly string[]) => `[${items.map(literal).join(", ")}]`;

const definition = ({ weapons, beats }: Rules) => `const rules = defineRules({
  weapons: ${list(weapons)},
  beats: [
${beats.map((beat) => `    ${list(beat)},`).join("\n")}
  ],
});`;

export const FIRST_SNIPPET = `import { play } from "@parlour/rpsls";

play("🖖", "🪨"); // { winner: "Player 1", reason: "spock vaporizes rock" }`;

/** The lines that play the match on screen. */
export function snippetOf({ match, bot }: Duel): string {
  const { players, rules, ...ending } = match.options;
  const builtIn = Object.entries({ rpsls, classic }).find(([, known]) => known === rules)?.[0];
  const rulesOption = builtIn ? `rules: ${builtIn}` : "rules";
  const options = [
    `players: ${list(players)}`,
    rulesOption,
    ...Object.entries(ending).map((entry) => entry.join(": ")),
  ];
  const { wins, winner, resigned } = standing(match);
  const imports = [
    bot && "createBot",
    "createMatch",
    "playRound",
    resigned && "resign",
    "standing",
    builtIn ?? "defineRules",
  ].filter(Boolean);
  const rounds = playedRounds(match, ROUNDS_SHOWN);
  const skipped = (rounds[0]?.number ?? 1) - 1;

  const lines = [`import { ${imports.join(", ")} } from "@parlour/rpsls";\n`];
  if (!builtIn) lines.push(definition(rules));
  lines.push(`let match = createMatch({ ${options.join(", ")} });`);
  if (skipped > 0) lines.push(`// …the first ${skipped} of your rounds, then:`);
  for (const { throws } of rounds) {
    lines.push(`match = playRound(match, ${throws.map(literal).join(", ")});`);
  }
  lines.push(`standing(match).wins; // [${wins.join(", ")}]`);
  if (resigned) {
    lines.push(`match = resign(match, ${literal(resigned)});`);
    lines.push(`standing(match).winner; // ${literal(winner)}`);
  }
  if (bot) {
    lines.push(`\nconst bot = createBot("${bot}", { ${rulesOption} });`);
    lines.push("bot.choose(); // after each round: bot.observe(its, yours)");
  }
  return lines.join("\n");
}
