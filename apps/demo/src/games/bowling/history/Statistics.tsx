import { average, stats, statsBy, type StatsCut } from "@parlour/bowling";
import { useMemo, useState } from "react";
import { Figures, LinePlot, Select, Table } from "../../../shared/ui/index.ts";
import type { PastGame } from "./history.ts";
import { printDate, printFigure, printRate } from "../wording.ts";

const RECENT_GAMES = 10;

function ScorePlot({ games }: { games: readonly PastGame[] }) {
  const scores = games.map(({ score }) => score);
  const recent = (end: number) => scores.slice(Math.max(0, end - RECENT_GAMES), end);
  const [first, last] = [games[0]?.date, games.at(-1)?.date].map((date) => printDate(date));
  return (
    <LinePlot
      title="Scores over time"
      xLabel={first && last && first !== last ? `Game, ${first} to ${last}` : "Game"}
      series={[
        {
          name: "Score",
          colour: "var(--accent)",
          points: scores.map((score, at) => [at + 1, score]),
        },
        {
          name: `Average of the last ${RECENT_GAMES}`,
          colour: "var(--red)",
          points: scores.map((_, at) => [at + 1, average(recent(at + 1))]),
        },
      ]}
    />
  );
}

type Cut = readonly [label: string, cut: StatsCut];

const BY_BOWLER: Cut = ["Bowler", "bowler"];

/** What these games can be cut by: their own facts, and the other columns of their sheets. */
function cutsOf(games: readonly PastGame[]): Cut[] {
  const headings = new Set(games.flatMap(({ columns = {} }) => Object.keys(columns)));
  return [
    BY_BOWLER,
    ["Date", "date"],
    ["Month", "month"],
    ["Game of the night", "gameNumber"],
    ...Array.from(headings, (column): Cut => [column, { column }]),
  ];
}

function Cuts({ games }: { games: readonly PastGame[] }) {
  const [wanted, setWanted] = useState(0);
  const cuts = useMemo(() => cutsOf(games), [games]);
  const [label, cut] = cuts[wanted] ?? BY_BOWLER;
  const rows = useMemo(() => {
    const groups = statsBy(games, cut);
    return cut === "bowler" ? groups.sort((a, b) => (b.average ?? 0) - (a.average ?? 0)) : groups;
  }, [games, cut]);
  return (
    <>
      <Select
        className="screen-only"
        label="Cut by"
        value={wanted}
        options={cuts.map(([label], value) => ({ value, label }))}
        onChange={setWanted}
      />
      {(cut !== "bowler" || rows.length > 1) && (
        <Table
          caption={`By ${label.toLowerCase()}`}
          rows={rows}
          pageSize={8}
          columns={[
            {
              header: label,
              cell: ({ value }) => <bdi>{printDate(value ?? "Not given")}</bdi>,
              rowHeader: true,
            },
            { header: "Games", cell: (row) => printFigure(row.games), numeric: true },
            { header: "Average", cell: (row) => printFigure(row.average), numeric: true },
            { header: "High", cell: (row) => printFigure(row.high), numeric: true },
          ]}
        />
      )}
    </>
  );
}

export function Statistics({ games }: { games: readonly PastGame[] }) {
  const figures = useMemo(() => stats(games), [games]);
  const ofScores = {
    Games: printFigure(figures.games),
    Average: printFigure(figures.average),
    "High game": printFigure(figures.high),
    "High series": printFigure(figures.highSeries),
  };
  const ofBalls = {
    "First ball": printFigure(figures.firstBallAverage),
    Strikes: printRate(figures.strikeRate),
    Spares: printRate(figures.spareRate),
    "Single pins": printRate(figures.singlePinRate),
    "Splits marked": printRate(figures.splitRate),
    "Splits made": printRate(figures.splitConversionRate),
    "Open frames": printRate(figures.openRate),
    "Clean games": printFigure(figures.cleanGames),
    "Strikes in a row": printFigure(figures.longestStrikeRun),
  };
  const itemsOf = (named: Record<string, string>) =>
    Object.entries(named).map(([label, value]) => ({ label, value }));

  return (
    <>
      <div className="bowling-headline">
        <Figures items={itemsOf(ofScores)} />
      </div>
      <ScorePlot games={games} />
      {figures.firstBallAverage !== null && (
        <div className="bowling-rates stack">
          <Figures items={itemsOf(ofBalls)} />
          <p className="soft">
            Fill balls count like any other, but a lone one that leaves pins is no missed spare.
          </p>
        </div>
      )}
      <Cuts games={games} />
      {figures.leaves.length > 0 && (
        <Table
          caption="Commonest leaves"
          rows={figures.leaves}
          pageSize={5}
          columns={[
            { header: "Pins", cell: ({ pins }) => pins.join("-"), rowHeader: true },
            { header: "Left", cell: ({ attempts }) => attempts, numeric: true },
            { header: "Made", cell: ({ made }) => made, numeric: true },
          ]}
        />
      )}
    </>
  );
}
