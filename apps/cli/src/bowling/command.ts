import { leagueDefaults } from "@parlour/bowling";
import { InvalidArgumentError, Option, type Command } from "commander";
import { examples, jsonOption, wholeNumber } from "../terminal/options.ts";
import type { LeagueFlags } from "./league.ts";
import type { PlayFlags } from "./play.ts";
import type { SheetFlags } from "./sheet.ts";

function variantOption(): Option {
  return new Option(
    "--variant <name>",
    "ten-pin (the default), world, no-tap, candlepin, duckpin or five-pin",
  );
}

function points(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text))
    throw new InvalidArgumentError("It must be a number, such as 2.");
  return Number(text);
}

function addSheetVerb(bowling: Command, name: string, description: string): Command {
  return bowling
    .command(name)
    .description(description)
    .addOption(variantOption())
    .addOption(
      new Option("--date-order <order>", "how to read a date such as 2/6/2024").choices([
        "day-first",
        "month-first",
      ]),
    )
    .option("--encoding <name>", "for text that is not UTF-8, UTF-16 or Windows-1252")
    .option("--sheet <name>", "read only this sheet of an .xlsx file")
    .addOption(jsonOption());
}

export function addBowlingCommand(program: Command): void {
  const bowling = program
    .command("bowling")
    .summary("Bowling: keep score, or score sheets and leagues")
    .description("Keep score ball by ball, or score sheets and leagues.")
    .argument("[names...]", "the bowlers in order; Owls=Ann,Bob is a team in Baker order")
    .addOption(variantOption())
    .option("--save <file>", "keep the game in this file after every ball, and resume from it")
    .addHelpText(
      "after",
      examples(
        "parlour bowling Alice Bob --save tonight.json",
        "parlour bowling Owls=Ann,Bob Foxes=Cy,Di --variant world",
      ),
    )
    .action(async (names: string[], flags: PlayFlags) => {
      await (await import("./play.ts")).play(names, flags);
    });

  addSheetVerb(bowling, "score", "Score a line of notation, or every game of a sheet.")
    .argument("<line|file>", "a line in quotes, a text, CSV or .xlsx file, or - for standard input")
    // A line may start with a miss, which is a dash.
    .allowUnknownOption()
    .addHelpText(
      "after",
      examples(
        'parlour bowling score "X 7/ 9- X -8 8/ -6 X X X81"',
        "parlour bowling score season.xlsx --json",
      ),
    )
    .action(async (input: string, flags: SheetFlags) => {
      await (await import("./score.ts")).printScores(input, flags);
    });

  addSheetVerb(bowling, "stats", "Show each bowler's averages, rates and commonest leaves.")
    .argument("<file>", "a text, CSV or .xlsx file, or - for standard input")
    .addHelpText("after", examples("parlour bowling stats season.csv"))
    .action(async (file: string, flags: SheetFlags) => {
      await (await import("./stats.ts")).printStats(file, flags);
    });

  addSheetVerb(bowling, "league", "Work out handicaps, match points and standings.")
    .argument(
      "<file>",
      "a sheet of week, team, opponent, bowler and games, or - for standard input",
    )
    .option(
      "--basis <average>",
      `the average that gets no handicap (${leagueDefaults.basis})`,
      wholeNumber,
    )
    .option(
      "--percent <share>",
      `how much of the gap to the basis is given (${leagueDefaults.percent})`,
      wholeNumber,
    )
    .option("--game-points <points>", `for winning a game (${leagueDefaults.gamePoints})`, points)
    .option(
      "--series-points <points>",
      `for the most pins over all the games (${leagueDefaults.seriesPoints})`,
      points,
    )
    .option(
      "--absent-penalty <pins>",
      `what comes off an absent bowler's average (${leagueDefaults.absentPenalty})`,
      wholeNumber,
    )
    .option(
      "--vacancy-score <pins>",
      `what a vacancy scores (${leagueDefaults.vacancyScore})`,
      wholeNumber,
    )
    .addHelpText(
      "after",
      examples(
        "parlour bowling league tuesday.xlsx --basis 210 --percent 80",
        "parlour bowling league tuesday.csv --percent 0 --json",
      ),
    )
    .action(async (file: string, flags: LeagueFlags) => {
      await (await import("./league.ts")).printLeague(file, flags);
    });
}
