import { Option, type Command } from "commander";
import { UsageError } from "../terminal/failure.ts";
import { examples, jsonOption, seedOption, wholeNumber } from "../terminal/options.ts";
import type { MatchFlags } from "./match.ts";
import type { RoundFlags } from "./round.ts";
import type { TournamentFlags } from "./tournament.ts";

const ENDINGS = ["bestOf", "firstTo", "rounds", "endless"];

function rulesOption(): Option {
  return new Option("--rules <rules>", "rpsls, classic, or a JSON file of your own").default(
    "rpsls",
  );
}

function ending(flags: string, description: string): Option {
  const option = new Option(flags, description);
  if (option.required) option.argParser(wholeNumber);
  return option.conflicts(ENDINGS.filter((name) => name !== option.attributeName()));
}

async function play(throws: string[], flags: MatchFlags & RoundFlags, command: Command) {
  if (throws.length === 0) {
    if (flags.json)
      throw new UsageError("--json needs the throws: parlour rpsls spock rock --json");
    await (await import("./match.ts")).playMatch(flags);
    return;
  }
  if (throws.length === 1) {
    throw new UsageError(
      "Give two throws or more to judge a round, none to play a match, or the verb tournament",
    );
  }
  const stray = command.options.find(
    (option) =>
      ["bot", "seed", ...ENDINGS].includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (stray)
    throw new UsageError(`${stray.flags} is for a match: leave out the throws, or the option`);
  await (await import("./round.ts")).judgeRound(throws, flags);
}

export function addRpslsCommand(program: Command): void {
  const rpsls = program
    .command("rpsls")
    .summary("Rock Paper Scissors Lizard Spock")
    .description("Judge one round, or with no throws play a match against a bot.")
    .argument("[throws...]", "two weapons or more, by name or emoji")
    .addOption(rulesOption())
    .option("--bot <name>", "your opponent: easy, random or champion", "champion")
    .addOption(ending("--best-of <n>", "play the best of an odd number (default: 5)"))
    .addOption(ending("--first-to <n>", "play until someone has this many wins"))
    .addOption(ending("--rounds <n>", "play this many rounds, draws included"))
    .addOption(ending("--endless", "play until you quit"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "parlour rpsls spock rock --json",
        "parlour rpsls rock rock scissors",
        "parlour rpsls --bot easy --first-to 3",
        "parlour rpsls --rules classic --endless",
        "parlour rpsls tournament ./my-bot.mjs",
      ),
    )
    .action(play);

  rpsls
    .command("tournament")
    .description("Play bots against each other, and print the table with its margins of error.")
    .argument("[bots...]", "easy, random, champion, or a module's path; one alone meets all three")
    .addOption(rulesOption())
    .option("--rounds <n>", "rounds in a match", wholeNumber, 1000)
    .option("--matches <n>", "matches for each pair", wholeNumber, 10)
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      `
A module's default export makes a bot, afresh for each match:
  export default ({ rules, random }) => ({
    choose: () => rules.weapons[0],
    observe(own, opponent) {},
  });
${examples(
  "parlour rpsls tournament",
  "parlour rpsls tournament ./my-bot.mjs champion --rules classic --matches 30 --seed 1",
)}`,
    )
    .action(async (bots: string[], flags: TournamentFlags) => {
      await (await import("./tournament.ts")).holdTournament(bots, flags);
    });
}
