import { standings, type Standings, type TeamResult } from "@parlour/bowling";
import { useMemo } from "react";
import { counted, Notice, Table, type Column } from "../../shared/ui/index.ts";
import type { League } from "./league.ts";
import { ProblemTable } from "./SheetImport.tsx";
import { printDate, printFigure } from "./wording.ts";

const printWeek = (week: number | string) => printDate(String(week));

function named<Key extends string>(header: string, key: Key): Column<Record<Key, string>> {
  return { header, cell: (row) => <bdi>{row[key]}</bdi> };
}

function figure<Key extends string>(header: string, key: Key): Column<Record<Key, number | null>> {
  return { header, cell: (row) => printFigure(row[key]), numeric: true };
}

function Result({ result: { team, totals } }: { result: TeamResult }) {
  return (
    <>
      <bdi>{team}</bdi> <span className="soft bowling-totals">{totals.join(", ")}</span>
    </>
  );
}

export function LeagueTables({ league: { entries, rules, problems } }: { league: League }) {
  const table = useMemo(() => standings(entries, rules), [entries, rules]);
  const { teams, bowlers, matches, unscored } = table;
  return (
    <>
      {problems.length + unscored.length > 0 && (
        <Notice tone="error">
          These standings leave out {counted(problems.length, "doubtful row")} and{" "}
          {counted(unscored.length, "match", "matches")}, listed at the end.
        </Notice>
      )}
      <Table<Standings["teams"][number]>
        caption="Teams"
        rows={teams}
        isMarked={(_, place) => place === 0}
        columns={[
          { ...named("Team", "team"), rowHeader: true },
          figure("Won", "points"),
          figure("Lost", "pointsLost"),
          figure("Pins", "pins"),
          figure("Scratch", "scratchPins"),
        ]}
      />
      <Table<Standings["bowlers"][number]>
        caption="Bowlers"
        rows={bowlers}
        columns={[
          { ...named("Bowler", "bowler"), rowHeader: true },
          figure("Average", "average"),
          figure("Handicap", "handicap"),
          figure("Games", "games"),
          figure("High game", "high"),
          figure("High series", "highSeries"),
          named("Team", "team"),
        ]}
      />
      {matches.length > 0 && (
        <Table
          caption="Matches, with handicap"
          rows={matches.toReversed()}
          pageSize={12}
          columns={[
            { header: "Week", cell: ({ week }) => printWeek(week), rowHeader: true },
            { header: "Team", cell: ({ teams: [first] }) => <Result result={first} /> },
            { header: "Opponent", cell: ({ teams: [, second] }) => <Result result={second} /> },
            {
              header: "Points",
              cell: (match) => match.teams.map(({ points }) => points).join("–"),
              numeric: true,
            },
          ]}
        />
      )}
      {unscored.length > 0 && (
        <Table
          caption="Matches left out"
          rows={unscored}
          pageSize={10}
          columns={[
            { header: "Week", cell: ({ week }) => printWeek(week), rowHeader: true },
            { header: "Cause", cell: ({ message }) => message },
          ]}
        />
      )}
      <ProblemTable caption="Rows left out" problems={problems} />
    </>
  );
}
