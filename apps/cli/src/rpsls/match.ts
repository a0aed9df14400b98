import {
  createBot,
  createMatch,
  findHabits,
  isOver,
  parseWeapon,
  play,
  playRound,
  resign,
  seededRandom,
  standing,
  type BotName,
  type Match,
  type Rules,
} from "@parlour/rpsls";
import { colour } from "../terminal/colour.ts";
import { EndOfInput, InputError, UsageError } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";
import { ask } from "../terminal/prompt.ts";
import { safeText } from "../terminal/text.ts";
import { loadRules } from "./rules.ts";

const HABITS_SHOWN = 3;

export interface MatchFlags {
  readonly rules: string;
  readonly bot: BotName;
  readonly bestOf?: number;
  readonly firstTo?: number;
  readonly rounds?: number;
  readonly endless?: boolean;
  readonly seed?: string;
}

function describeLength({ options: { bestOf, firstTo, rounds } }: Match): string {
  if (bestOf) return `best of ${bestOf}`;
  if (firstTo) return `first to ${firstTo}`;
  return rounds ? `${rounds} ${rounds === 1 ? "round" : "rounds"}` : "until you quit";
}

function label({ emoji }: Rules, weapon: string): string {
  return safeText(Object.hasOwn(emoji, weapon) ? `${emoji[weapon] ?? ""} ${weapon}` : weapon);
}

type Answer = { readonly weapon: string } | "resign" | "quit";

/** A weapon's name or emoji, else a wish to stop, else a weapon's number or first letters. */
function readAnswer(rules: Rules, answer: string): Answer {
  try {
    return { weapon: parseWeapon(answer, rules) };
  } catch (error) {
    const typed = answer.toLowerCase();
    if (typed === "quit" || typed === "resign") return typed;
    const meant = rules.weapons.filter((name, place) =>
      /^\d+$/.test(typed) ? place + 1 === Number(typed) : name.toLowerCase().startsWith(typed),
    );
    if (meant.length > 1) throw new InputError(`Which one: ${meant.join(" or ")}?`);
    if (meant[0] !== undefined) return { weapon: meant[0] };
    if (typed === "q") return "quit";
    throw error;
  }
}

async function askThrow(rules: Rules, round: number): Promise<Answer> {
  try {
    return await ask(`Round ${round}:`, (answer) => readAnswer(rules, answer));
  } catch (error) {
    if (error instanceof EndOfInput) return "quit";
    throw error;
  }
}

function printEnding(match: Match): void {
  const { wins, winner, resigned, isOver } = standing(match);
  const [you, bot] = match.options.players;
  const score = wins.join("–");
  if (resigned) print(colour.bold(`You resign at ${score}: ${bot} wins the match.`));
  else if (winner === you) print(colour.bold(`You win the match ${score}.`));
  else if (winner === bot) print(colour.bold(`${bot} wins the match ${wins[1]}–${wins[0]}.`));
  else print(colour.bold(isOver ? `The match ends level at ${score}.` : `Stopped at ${score}.`));
  for (const { situation, response, count, outOf } of findHabits(match, 0).slice(0, HABITS_SHOWN)) {
    print(safeText(`A habit: ${situation}, you ${response} (${count} times of ${outOf}).`));
  }
}

export async function playMatch(flags: MatchFlags): Promise<void> {
  if (flags.rules === "-")
    throw new UsageError("A match reads your throws from standard input: put the rules in a file");
  const rules = await loadRules(flags.rules);
  const random = flags.seed === undefined ? undefined : seededRandom(flags.seed);
  const bot = createBot(flags.bot, { rules, random });
  const { firstTo, rounds, endless } = flags;
  const bestOf = flags.bestOf ?? ((firstTo ?? rounds ?? endless) === undefined ? 5 : undefined);
  let match = createMatch({ players: ["You", flags.bot], rules, bestOf, firstTo, rounds });

  print(colour.bold(`You against ${flags.bot}, ${describeLength(match)}.`));
  print(
    rules.weapons
      .map((weapon, place) => `${colour.dim(place + 1)} ${label(rules, weapon)}`)
      .join("   "),
  );
  print(colour.dim("Type a name, its first letters or its number, or quit."));
  if (process.stdin.isTTY) print(colour.dim("To give the match up, type resign."));

  const verdicts = {
    "Player 1": colour.green("You win"),
    "Player 2": colour.red("You lose"),
    Draw: colour.yellow("Draw"),
  };
  for (let round = 1; !isOver(match); round++) {
    const theirs = bot.choose();
    const answer = await askThrow(rules, round);
    if (answer === "resign") match = resign(match, "You");
    if (typeof answer === "string") break;
    const yours = answer.weapon;
    match = playRound(match, yours, theirs);
    bot.observe(theirs, yours);
    const { winner, reason } = play(yours, theirs, rules);
    const score = colour.bold(standing(match).wins.join("–"));
    print(
      `  ${label(rules, yours)} against ${label(rules, theirs)}. ${verdicts[winner]}: ${safeText(reason)}. ${score}`,
    );
  }
  printEnding(match);
}
