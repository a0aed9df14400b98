import { standings, type LeagueOptions, type Standings } from "@parlour/bowling";
import { readLeague } from "@parlour/bowling/sheet";
import { print, printError, printJson } from "../terminal/output.ts";
import { formatTable } from "../terminal/table.ts";
import { checkCall, explainEmpty, readWith, report, type SheetFlags } from "./sheet.ts";

export interface LeagueFlags extends SheetFlags, LeagueOptions {}

function tablesOf({ teams, bowlers, matches }: Standings): string[] {
  return [
    formatTable(
      ["Team", "Won", "Lost", "Pins", "Scratch"],
      teams.map((row) => [row.team, row.points, row.pointsLost, row.pins, row.scratchPins]),
    ),
    formatTable(
      ["Bowler", "Team", "Games", "Average", "Handicap", "High", "Series"],
      bowlers.map(({ bowler, team, games, average, handicap, high, highSeries }) =>
        [bowler, team, games, average, handicap, high, highSeries].map((cell) => cell ?? "-"),
      ),
      2,
    ),
    formatTable(
      ["Week", "Match", "Games with handicap", "Points"],
      matches.map(({ week, teams: [first, second] }) => [
        week,
        `${first.team} v ${second.team}`,
        first.totals.map((total, game) => `${total}-${second.totals[game] ?? 0}`).join("  "),
        `${first.points}-${second.points}`,
      ]),
      3,
    ),
  ];
}

export async function printLeague(file: string, flags: LeagueFlags): Promise<void> {
  const { basis, percent, gamePoints, seriesPoints, absentPenalty, vacancyScore } = flags;
  const rules = { basis, percent, gamePoints, seriesPoints, absentPenalty, vacancyScore };
  checkCall(() => standings([], rules));
  const read = await readWith(readLeague, file, flags);
  const sheet = explainEmpty(read, read.entries.length);
  const league = standings(sheet.entries, rules);

  if (flags.json) printJson({ ...league, problems: sheet.problems });
  else if (league.teams.length > 0) print(tablesOf(league).join("\n\n"));
  report(sheet, flags);
  if (!flags.json)
    for (const { week, message } of league.unscored) printError(`week ${week}: ${message}`);
  if (league.unscored.length > 0) process.exitCode = 1;
}
