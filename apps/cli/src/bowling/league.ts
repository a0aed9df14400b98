import { standings, type Standings } from "@parlour/bowling";
import { readLeague } from "@parlour/bowling/sheet";
import { checkCall } from "../terminal/failure.ts";
import { print, printError, printJson, printNote } from "../terminal/output.ts";
import { formatTable } from "../terminal/table.ts";
import { rulesIn } from "./options.ts";
import { explainEmpty, readWith, report, type SheetFlags } from "./sheet.ts";

function teamTable(heading: string, teams: Standings["teams"]): string {
  return formatTable(
    [heading, "Won", "Lost", "Unearned", "Pins", "Scratch"],
    teams.map(({ team, points, pointsLost, unearned, pins, scratchPins }) => {
      return [team, points, pointsLost, unearned, pins, scratchPins];
    }),
  );
}

function tablesOf({ teams, segments, bowlers, matches }: Standings): string[] {
  return [
    teamTable("Team", teams),
    ...segments.map((part) => teamTable(`From week ${part.firstWeek}`, part.teams)),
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

export async function printLeague(file: string, flags: SheetFlags): Promise<void> {
  const rules = rulesIn(flags);
  checkCall(() => standings([], rules));
  const read = await readWith(readLeague, file, flags);
  const sheet = explainEmpty(read, read.entries.length);
  const league = standings(sheet.entries, rules);

  if (flags.json) printJson({ ...league, problems: sheet.problems });
  else if (league.teams.length > 0) print(tablesOf(league).join("\n\n"));
  report(sheet, flags);
  const scratch = [...new Set(league.noHandicap.map(({ bowler }) => bowler))].join(", ");
  if (scratch && !flags.json) {
    printNote(`note: no average yet, so no handicap, for ${scratch}: see --new-bowlers`);
  }
  if (!flags.json)
    for (const { week, message } of league.unscored) printError(`week ${week}: ${message}`);
  if (league.unscored.length > 0) process.exitCode = 1;
}
