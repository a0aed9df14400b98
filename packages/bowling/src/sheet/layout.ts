import { show } from "@parlour/kit";
import type { VariantName } from "../variants.ts";
import { isSummary } from "./cells.ts";
import { ALIGNED, SEPARATORS, splitRecord, type Row, type Rows } from "./csv.ts";
import { hasBalls, hasScores, readHeader, stackHeaders, type Header } from "./header.ts";
import { checkLimit, MOST_GAMES } from "./limits.ts";
import { readLine, type Line } from "./line.ts";
import type { Reading } from "./reading.ts";
import { isScored } from "./result.ts";
import { chooser } from "./rolls.ts";
import { readTableRow } from "./table.ts";

const COMMENT = /^(#[\s\p{L}]|#$|\/\/|```|sep=)/u;
const RULE = /^[\s:+|=_*–—-]*$/;

const hasGame = ({ results, rolls }: Reading) =>
  results.some(isScored) || rolls?.padded !== undefined;
const hasMarks = (reading: Reading) =>
  reading.rolls?.padded !== undefined ||
  reading.results.some((result) => isScored(result) && result.game);

/** Finds how a sheet is laid out as it goes down the rows, and reads each by that. */
export function readRows(rows: Rows, variant: VariantName): Reading[] {
  const readings: Reading[] = [];
  let lines: Line[] = [];
  let header: Header | undefined;
  let isFirstRow = false;
  let unreadHeader: Header | undefined;
  let games = 0;

  for (const row of rows) {
    const { line, cells, fault } = row;
    if (fault !== undefined) {
      readings.push({ line, results: [{ problem: fault }] });
      continue;
    }
    if (cells.every((cell) => cell === "")) continue;
    const stacked = header && isFirstRow ? stackHeaders(header, cells) : undefined;
    if (header && isFirstRow && wasTitle(header, row, variant)) header = rows.separator = undefined;
    isFirstRow = false;
    if (stacked) {
      header = stacked;
      continue;
    }

    const isComment = COMMENT.test(cells[0] ?? "");
    const reading = header ? readUnder(header, row, rows, variant) : readLine(row, variant);
    if (!hasGame(reading)) {
      const found = findHeader(row, header);
      if (found && hasScores(found.header)) {
        ({ header, separator: rows.separator } = found);
        isFirstRow = true;
        // What stands above a header is its title, unless it is a game.
        lines = lines.filter(hasMarks);
        continue;
      }
      if (found && lines.every(({ isText }) => isText)) unreadHeader = found.header;
      if (isComment || isRule(row)) continue;
    } else if (isComment && !header) continue;

    const label = hasMarks(reading) ? undefined : summaryLabel(row, reading);
    if (label !== undefined) {
      readings.push({ line, results: [], note: `Passed over as a summary: ${show(label)}` });
    } else if (header) readings.push(reading);
    else lines.push(reading as Line);
    checkLimit((games += reading.results.filter(isScored).length), MOST_GAMES, "games");
  }

  const all = [...readings, ...settleLines(lines, unreadHeader)].sort((a, b) => a.line - b.line);
  const choose = chooser(all.flatMap(({ rolls }) => rolls ?? []));
  for (const reading of all) if (reading.rolls) reading.results = [choose(reading.rolls)];
  return all;
}

/** Whether what passed for a header was only a title, as the plain line of marks under it shows. */
function wasTitle(header: Header, row: Row, variant: VariantName): boolean {
  if (hasBalls(header) || header.columns.notation !== undefined) return false;
  const reading = readTableRow(row, header, variant);
  const isUnnamed = reading.bowler === undefined && reading.date === undefined;
  return (isUnnamed || !hasGame(reading)) && hasMarks(readLine(row, variant));
}

/** A line drawn across the sheet, or a row of dashes for units. */
function isRule({ cells }: Row): boolean {
  return cells.every((cell) => RULE.test(cell)) && !/(^|[\s,])--([\s,]|$)/.test(cells.join());
}

function readUnder(header: Header, row: Row, rows: Rows, variant: VariantName): Reading {
  const { line, cells } = row;
  const refuse = (problem: string) => ({ line, results: [{ problem }] });
  if (header.columns.frame !== undefined && !hasBalls(header)) {
    return refuse("This row is one frame or ball: give each game one row, with a column for each");
  }
  const reading = readTableRow(row, header, variant);
  if (hasMarks(reading)) return reading;
  if (hasGame(reading)) {
    if (rows.separator === ALIGNED && cells.length !== header.cells.length) {
      return refuse("A cell is missing, and spaces do not show which: write - in it");
    }
    const isBare = cells.every((cell) => /^[\d.,]*$/.test(cell));
    if (header.columns.bowler === undefined || reading.bowler !== undefined || !isBare)
      return reading;
    return refuse("The row has scores and no bowler: add the name, or write Total");
  }
  return reading;
}

/** The header that a row is, under whichever separator shows the most columns that mean something. */
function findHeader({ cells, text }: Row, current: Header | undefined) {
  const splits =
    text === undefined
      ? [{ separator: undefined, cells }]
      : [...SEPARATORS, ALIGNED]
          .filter((separator) => text.includes(separator))
          .map((separator) => ({ separator, cells: splitRecord(text, separator) ?? [] }));
  let best;
  for (const { separator, cells } of splits) {
    const written = cells.filter((cell) => cell !== "");
    if (written.length < 2 || !isLikeHeader(written)) continue;
    const header = readHeader(cells);
    const { columns, games, frames, rolls } = header;
    const known =
      new Set(Object.values(columns)).size + games.length + frames.length + rolls.length;
    // "League, week 3" is a title, but "Lane, Score" is a header.
    const least =
      current || (columns.score ?? columns.notation ?? columns.bowler ?? columns.date) === undefined
        ? 2
        : 1;
    if (known >= least && known > (best?.known ?? 0)) best = { header, separator, known };
  }
  return best;
}

/** A header has no numbers but 1, 2, 3 and so on, each once. */
function isLikeHeader(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => /^\d+$/.test(cell)).map(Number);
  return (
    new Set(numbers).size === numbers.length &&
    numbers.every((each) => each >= 1 && each <= numbers.length)
  );
}

/** The label that makes a row one of totals or averages. A team may be called Average Joes. */
function summaryLabel({ cells }: Row, { bowler }: Reading): string | undefined {
  if (bowler === undefined) return cells.find(isSummary);
  return isSummary(bowler) && !cells.includes(`'${bowler}`) ? bowler : undefined;
}

/** Settles what only the lines together can show: which are titles, names and totals. */
function settleLines(lines: readonly Line[], unreadHeader: Header | undefined): Reading[] {
  const isHundreds = ({ totals }: Line) =>
    totals?.some((result) => isScored(result) && result.score >= 100) ?? false;
  const hasBallGames = lines.some(hasMarks);
  const isSheetOfTotals = !hasBallGames && lines.some(isHundreds);
  const games = lines.filter(({ isText }) => !isText);
  const namesStandAbove =
    games.length > 1 &&
    lines.every(
      ({ isText, bowler }, at) => isText || (bowler === undefined && lines[at - 1]?.isText),
    );

  let started = false;
  const readings = lines.flatMap((line, at): Reading[] => {
    if (line.totals && (isSheetOfTotals || (isHundreds(line) && (started || !hasBallGames)))) {
      started = true;
      const problem = `No column of ${show(unreadHeader?.cells.join(", "))} is known to hold scores: call them Score, or Game 1, Game 2 and so on`;
      return [{ ...line, results: unreadHeader ? [{ problem }] : [...line.totals] }];
    }
    if (!line.isText) {
      started = true;
      return [namesStandAbove ? { ...line, bowler: lines[at - 1]?.bowler } : line];
    }
    if (!started || (namesStandAbove && lines[at + 1]?.isText === false)) return [];
    return [line.results.length > 0 ? line : noGame(line)];
  });
  return readings.length > 0
    ? readings
    : lines.map((line) => (line.results.length > 0 ? line : noGame(line)));
}

function noGame({ line, bowler, date }: Line): Reading {
  const problem = `No game here, only ${show(bowler ?? date)}: start a remark with #`;
  return { line, results: [{ problem }] };
}
