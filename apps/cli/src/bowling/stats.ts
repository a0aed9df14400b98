import { stats, type GameRecord, type Stats } from "@parlour/bowling";
import { readSheet } from "@parlour/bowling/sheet";
import { print, printJson } from "../terminal/output.ts";
import { formatTable } from "../terminal/table.ts";
import { explainEmpty, readWith, report, type SheetFlags } from "./sheet.ts";

const MAX_LEAVES_SHOWN = 10;

const percent = (rate: number | null) => (rate === null ? "-" : `${Math.round(rate * 100)}%`);

function byBowler(games: readonly GameRecord[]) {
  const groups = new Map<string, GameRecord[]>();
  for (const game of games) {
    if (game.bowler === undefined) continue;
    const own = groups.get(game.bowler) ?? [];
    groups.set(game.bowler, own);
    own.push(game);
  }
  return [...groups]
    .map(([bowler, own]) => ({ bowler, ...stats(own) }))
    .sort((a, b) => (b.average ?? 0) - (a.average ?? 0));
}

function tablesOf(rows: readonly (Stats & { bowler: string })[], { leaves }: Stats): string[] {
  const withBalls = rows.filter(({ firstBallAverage }) => firstBallAverage !== null);
  const scores = formatTable(
    ["Bowler", "Games", "Average", "High", "Series"],
    rows.map((row) => [
      row.bowler,
      row.games,
      ...[row.average, row.high, row.highSeries].map((pins) => pins ?? "-"),
    ]),
  );
  const rates = formatTable(
    ["Bowler", "1st ball", "Strike", "Spare", "1 pin", "Split", "Open", "Clean", "Run"],
    withBalls.map((row) => [
      row.bowler,
      row.firstBallAverage?.toFixed(2) ?? "-",
      ...[row.strikeRate, row.spareRate, row.singlePinRate, row.splitRate, row.openRate].map(
        percent,
      ),
      row.cleanGames,
      row.longestStrikeRun,
    ]),
  );
  const commonest = formatTable(
    ["Leave", "Left", "Made"],
    leaves
      .slice(0, MAX_LEAVES_SHOWN)
      .map(({ pins, attempts, made }) => [pins.join("-"), attempts, made]),
  );
  return [
    scores,
    ...(withBalls.length > 0 ? [rates] : []),
    ...(leaves.length > 0 ? [commonest] : []),
  ];
}

export async function printStats(file: string, flags: SheetFlags): Promise<void> {
  const read = await readWith(readSheet, file, flags);
  const sheet = explainEmpty(read, read.games.length);
  const all = stats(sheet.games);
  const bowlers = byBowler(sheet.games);
  if (flags.json) printJson({ ...all, bowlers, problems: sheet.problems });
  else if (all.games > 0) {
    const isOneBowler = bowlers[0]?.games === all.games;
    print(
      tablesOf(isOneBowler ? bowlers : [...bowlers, { bowler: "All", ...all }], all).join("\n\n"),
    );
  }
  report(sheet, flags);
}
