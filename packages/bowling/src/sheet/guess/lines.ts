// What only the lines of a free text together can show: which are titles, names and series.
import { FRAMES } from "../../lane.ts";
import type { VariantName } from "../../variants.ts";
import { isLineOfMarks, isSummary, plain } from "../cells.ts";
import { cellsOf, guessSeparator, isAligned, type Row } from "../csv.ts";
import type { Column, ColumnRole, TableLayout } from "../layout.ts";
import { isMarks, ONE_BALL, parseLine, type Line } from "../read/line.ts";
import { seriesAt } from "../read/lines.ts";

export function guessLines(rows: readonly Row[], variant: VariantName): TableLayout {
  // A title would hide the separator, and a file's last rows are seldom titles.
  const guessed = [rows.slice(-10), ...rows.slice(-3).map((row) => [row])]
    .map(guessSeparator)
    .find(Boolean);
  const separator = isAligned(guessed) ? undefined : guessed;
  const all = rows.map((row) => {
    const cells = cellsOf(row, separator);
    const hasCells = (cells?.filter(Boolean).length ?? 0) > 1;
    return {
      line: row.line,
      cells: cells ?? [],
      hasCells,
      isBroken: !cells,
      ...parseLine(cells ?? [], variant),
    };
  });
  const isInCells = 2 * all.filter(({ hasCells }) => hasCells).length >= all.length;
  const hasMarks = all.some(({ isText, totals }) => !isText && !totals);
  // A game that stops after a ball or two is no title, but "Room 101" may be one.
  const first = all.findIndex(({ isText, isBroken, totals, ball, hasCells }) => {
    if (totals) return hasCells || totals.length > 1 || !(isInCells || hasMarks);
    return !isText || isBroken || (ball !== undefined && (hasCells || !hasMarks));
  });
  const games = all.filter(({ isText, name }) => !isText && !isSummary(name));
  const namesAbove =
    games.length > 1 &&
    all.every(
      ({ isText, name }, at) => isText || isSummary(name) || (name === "" && all[at - 1]?.isText),
    );
  const lines = all.slice(
    Math.max(0, namesAbove ? all.findIndex(({ isText }) => !isText) - 1 : first),
  );
  const balls = lines.filter(({ ball }) => ball !== undefined).length;
  const starts = lines.flatMap(({ start }) => start ?? []);
  const seriesIn = lengthsWithSeries(
    lines.flatMap(({ totals, name }) => (totals && !isSummary(name) ? [totals] : [])),
  );
  const example = lines.find(({ isText, totals }) => !isText || totals) ?? lines[0];
  return {
    kind: balls >= FRAMES && 2 * balls > lines.length ? "ball-lines" : "lines",
    headerLine: null,
    firstLine: lines[0]?.line ?? 1,
    ...(separator !== undefined && { separator }),
    columns: example ? columnsOf(example, example.cells, variant) : [],
    ...(namesAbove && { namesAbove }),
    ...(!hasMarks &&
      lines.some(({ totals }) => totals?.some((total) => total >= 100)) && { smallTotals: true }),
    ...(seriesIn.length > 0 && { seriesIn }),
    ...(starts.length > 0 && { ballsFrom: Math.min(...starts) }),
  };
}

/** 90, 90, 180 is a series, but three games where most lines of three numbers do not add up. */
function lengthsWithSeries(lines: readonly (readonly number[])[]): number[] {
  const leads = new Map<number, number>();
  for (const line of lines)
    leads.set(line.length, (leads.get(line.length) ?? 0) + (seriesAt(line) < 0 ? -1 : 1));
  return [...leads].flatMap(([length, lead]) => (lead >= 0 ? length : []));
}

/** The roles that a line's cells have, for a caller to see and to correct. */
function columnsOf(
  { name, date, totals, start }: Line,
  cells: readonly string[],
  variant: VariantName,
): Column[] {
  const series = totals?.[seriesAt(totals)];
  const roleOf = (cell: string, index: number): ColumnRole => {
    if (cell === name && name !== "") return "bowler";
    if (cell === date) return "date";
    if (totals?.includes(Number(cell))) return Number(cell) === series ? "series" : "score";
    if (isLineOfMarks(cell) || cells.length === 1) return "notation";
    if (index >= (start ?? Infinity) && ONE_BALL.test(cell)) return "ball";
    if (/^\d{2,3}$/.test(cell) && index === cells.length - 1 && index !== FRAMES - (name ? 0 : 1))
      return "score";
    return cells.length >= FRAMES && isMarks(cell, variant) ? "frame" : "other";
  };
  return cells.map((cell, index) => ({
    heading: "",
    role: roleOf(cell === name ? cell : plain(cell), index),
  }));
}
