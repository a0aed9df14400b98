import { classic, playedRounds, rpsls, standing, type Rules } from "@parlour/rpsls";
import type { Duel } from "./duel.ts";

const ROUNDS_SHOWN = 12;

const literal = (value: unknown) => JSON.stringify(value);
const list = (items: readonly string[]) => `[${items.map(literal).join(", ")}]`;

function definition({ weapons, beats }: Rules): string[] {
  const rules = beats.map((beat) => `    ${list(beat)},`);
  return [
    "const rules = defineRules({",
    `  weapons: ${list(weapons)},`,
    "  beats: [",
    ...rules,
    "  ],",
    "});",
  ];
}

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
    ...(bot ? ["createBot"] : []),
    "createMatch",
    "playRound",
    ...(resigned ? ["resign"] : []),
    "standing",
    builtIn ?? "defineRules",
  ];
  const rounds = playedRounds(match, ROUNDS_SHOWN);
  const skipped = (rounds[0]?.number ?? 1) - 1;
  return [
    `import { ${imports.join(", ")} } from "@parlour/rpsls";`,
    "",
    ...(builtIn ? [] : definition(rules)),
    `let match = createMatch({ ${options.join(", ")} });`,
    ...(skipped > 0 ? [`// …the first ${skipped} of your rounds, then:`] : []),
    ...rounds.map(({ throws }) => `match = playRound(match, ${throws.map(literal).join(", ")});`),
    `standing(match).wins; // [${wins.join(", ")}]`,
    ...(resigned
      ? [
          `match = resign(match, ${literal(resigned)});`,
          `standing(match).winner; // ${literal(winner)}`,
        ]
      : []),
    ...(bot
      ? [
          "",
          `const bot = createBot("${bot}", { ${rulesOption} });`,
          "bot.choose(); // after each round: bot.observe(its, yours)",
        ]
      : []),
  ].join("\n");
}
