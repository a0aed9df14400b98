// Free text, with a game, a few totals or one ball on each line.
import { show } from "@parlour/kit";
import { sum } from "../../average.ts";
import { FRAMES } from "../../lane.ts";
import type { VariantName } from "../../variants.ts";
import {
  checkNotDate,
  isRemark,
  isSummary,
  MIN_LIKELY_SCORE,
  plain,
  readName,
  sheetFault,
} from "../cells.ts";
import { cellsOf, textOf } from "../csv.ts";
import { isDate } from "../dates.ts";
import type { Fillers, TableLayout } from "../layout.ts";
import { readFrameCells, readRolls } from "./balls.ts";
import { isMarks, ONE_BALL, parseLine, WORD, type Line } from "./line.ts";
import { joinParts } from "./parts.ts";
import { attempt, checkTotal, isFailed, readMarks, readTotal, type Scored } from "./result.ts";
import { failed, OPEN_QUOTE, summary, type Reading, type Table } from "./row.ts";

const GAP = /^(#.*[!?]|-?inf(inity)?|\?+)?$/i;
const FAILED_FORMULA = /^#(\S+[!?]|N\/A)$/;
/** A number below this, where the rest of its line is more than twice as much, may be no score. */
const MIN_AMONG_BETTER = 60;

export const readBallLines = (table: Table) => joinParts([...readLines(table)], table);

export function* readLines({ layout, rows, variant }: Table): Generator<Reading> {
  let nameAbove: string | undefined;
  for (const row of rows) {
    const { line } = row;
    if (isRemark(textOf(row))) continue;
    const cells = cellsOf(row, layout.separator);
    const parsed = cells && parseLine(cells, variant);
    if (!parsed) yield failed(line, OPEN_QUOTE);
    else if (isSummary(parsed.name)) yield summary(line, parsed.name);
    else if (layout.namesAbove && parsed.isText && !parsed.totals) nameAbove = parsed.name;
    else {
      const reading = attempt(() => readLine(parsed, cells, layout, variant, nameAbove));
      yield isFailed(reading)
        ? failed(line, reading.problem)
        : { line, date: parsed.date, ...reading };
    }
  }
}

function readLine(
  line: Line,
  cells: readonly string[],
  layout: TableLayout,
  variant: VariantName,
  nameAbove = "",
) {
  const { cuts, totals, ball, start = 0 } = line;
  const named = (name: string) => readName(name || nameAbove);
  if (layout.kind === "ball-lines" && ball !== undefined) {
    return { bowler: named(line.name), results: [], part: { cells: [ball] } };
  }
  if (totals && (layout.smallTotals || totals.some((total) => total >= 100))) {
    const formula = cells.find((cell) => FAILED_FORMULA.test(cell));
    if (formula) throw sheetFault(`${show(formula)} is not a score`);
    return { bowler: named(line.name), results: readTotals(totals, layout, variant) };
  }
  // Without its first strike, a list of balls is often still a legal game.
  if (start - 1 === layout.ballsFrom && GAP.test(plain(cells[start - 1] ?? ""))) {
    throw sheetFault("Frame 1, ball 1 is missing, by where the other lines start");
  }
  const tries = cuts.map(({ name, body }) => ({
    name,
    game: attempt(() => readBody(body, variant, layout.fillers)),
  }));
  const good = tries.filter(({ game }) => !isFailed(game));
  if (good.length > 1) {
    throw sheetFault(
      `The name could be ${good.map(({ name }) => show(name)).join(" or ")}: put a colon after it`,
    );
  }
  const chosen = good[0] ?? tries[0];
  if (chosen) return { bowler: named(chosen.name), results: [chosen.game] };
  throw sheetFault(`No game here, only ${show(line.name || line.date)}: start a remark with #`);
}

/** Where a number is the sum of two or more before it, or -1. */
export function seriesAt(numbers: readonly number[]): number {
  return numbers.findLastIndex((number, at) => at > 1 && number === sum(numbers.slice(0, at)));
}

function readTotals(
  numbers: readonly number[],
  { seriesIn }: TableLayout,
  variant: VariantName,
): Scored[] {
  const scoresOf = (totals: readonly number[]) =>
    totals.map((total) => ({ score: readTotal(String(total), variant) }));
  const mayBeGames = !isFailed(attempt(() => scoresOf(numbers)));
  const hasSeries = seriesIn?.includes(numbers.length) ?? false;
  const series = hasSeries || !mayBeGames ? seriesAt(numbers) : -1;
  if (hasSeries && series < 0)
    throw sheetFault("Some lines end with their series and some do not: add a header");
  const games = series < 0 ? numbers : numbers.slice(0, series);
  const [least = 0, next = 0] = games.toSorted((a, b) => a - b);
  if (least < MIN_LIKELY_SCORE || (series < 0 && least < MIN_AMONG_BETTER && 2 * least < next)) {
    throw sheetFault(
      `${least} may be a lane or a handicap and not a score: add a header that says which`,
    );
  }
  return scoresOf(games);
}

/** Reads the marks, and holds them to a total before or after them. */
function readBody(body: string, variant: VariantName, fillers?: Fillers): Scored {
  const text = body.split("\t").map(plain).join();
  const words = [...text.matchAll(WORD)];
  const stray = words.findIndex(([word]) => !isMarks(word, variant) || isDate(word));
  const { 0: strayWord, index: end = text.length } = words[stray] ?? {};
  const marks = text.slice(0, end).replace(/(?<![\s,;|])[\s,;|]+$/, "");
  const inRemark = /^\W*(?:total|score)?\W*(\d+)\W*$/i.exec(text.slice(end, end + 40))?.[1];
  const [, beforeLast, last] = /^(.*)[\s,;|](\d{2,3})$/s.exec(marks) ?? [];
  const [, first, afterFirst] = /^(\d{2,3})[\s,;|]+(.*)$/s.exec(marks) ?? [];
  const run = (balls: string, total = "") => attempt(() => readRun(balls, total, variant, fillers));

  let game = run(marks, inRemark);
  if (
    isFailed(game) &&
    beforeLast &&
    last !== "10" &&
    (last?.length === 3 || !isFailed(run(beforeLast)))
  ) {
    game = run(beforeLast, last);
  }
  // A total that comes first is known by being right.
  if (isFailed(game) && afterFirst && Number(first) > 10 && inRemark === undefined) {
    const after = run(afterFirst, first);
    if (!isFailed(after)) game = after;
  }
  const hidesMarks = words.slice(stray).filter(([word]) => isMarks(word, variant)).length > 2;
  if (strayWord && (hidesMarks || (isFailed(game) && inRemark === undefined))) {
    checkNotDate(strayWord, "A frame");
    return readMarks(text, variant);
  }
  if (isFailed(game)) throw sheetFault(game.problem);
  return game;
}

function readRun(
  marks: string,
  total: string,
  variant: VariantName,
  fillers: Fillers = "none",
): Scored {
  const cells = marks.split(/[,;]/.test(marks) ? /[,;]/ : /\s+/).map((cell) => cell.trim());
  const others = cells.filter((cell) => !ONE_BALL.test(cell));
  // One wrong number makes a list of counts look like marks, but it is that number that needs naming.
  const isOneWrong =
    others.length === 1 && cells.length > FRAMES && cells.every((cell) => /^\d+$/.test(cell));
  // Blank cells and fillers aside, a list of balls is notation like any other.
  if (isOneWrong || (others.length === 0 && (fillers !== "none" || cells.includes("")))) {
    return readRolls(cells, total, variant, fillers);
  }
  const areFrames = cells.length === FRAMES && cells.some((cell) => /^\d+ ?[-/] ?\d+$/.test(cell));
  return checkTotal(
    areFrames ? readFrameCells(cells, variant) : readMarks(marks, variant),
    total,
    variant,
  );
}
