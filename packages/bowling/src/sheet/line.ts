// A line with no header over it: labels, then balls or totals, then perhaps a total and a remark.
import { show } from "@parlour/kit";
import { FRAMES } from "../lane.ts";
import type { VariantName } from "../variants.ts";
import { checkNotDate, plain, readName } from "./cells.ts";
import type { Row } from "./csv.ts";
import { isDate } from "./dates.ts";
import { readFrames, readRolls } from "./frames.ts";
import { cutsOf, isMarks, LAST_SEPARATORS, MARKS, takeDate, WORD, wordsOf } from "./labels.ts";
import type { Reading } from "./reading.ts";
import { attempt, checkTotal, isFailed, isScored, readMarks } from "./result.ts";
import type { Failed, Scored } from "./result.ts";
import { readBothWays, type Rolls } from "./rolls.ts";
import { totalsOf } from "./totals.ts";

const GAP = /^(#.*[!?]|-?inf(inity)?|\?+)?$/i;
const FAILED_FORMULA = /^#(\S+[!?]|N\/A)$/;
const ONE_BALL = /^(10|[\dxf/-]|)$/i;

/** A line's reading, with what the other lines must help to settle. */
export interface Line extends Reading {
  /** The line read as totals, if it could be that. */
  readonly totals?: readonly number[] | undefined;
  /** Its one ball, if that is all it has. */
  readonly ball?: string | undefined;
  /** The cell in which its balls start, if each has a cell. */
  readonly start?: number | undefined;
  /** Whether the cell before that holds nothing, or a spreadsheet's word for nothing. */
  readonly followsGap?: boolean;
  /** Whether separators part it into cells, as they seldom do a title. */
  readonly hasCells?: boolean;
  /** Whether it has too few marks to be an attempt at a game: a title, a name or a remark. */
  readonly isText: boolean;
}

const isGame = ({ straight, padded }: Rolls) => padded !== undefined || isScored(straight);

export function readLine({ line, cells }: Row, variant: VariantName): Line {
  const fields = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  // A list as a program prints it.
  if (fields.at(-1)?.endsWith("]"))
    for (const [at, field] of fields.entries()) fields[at] = field.replace(/[[\]]/g, "");
  const date = takeDate(fields);
  const readings = cutsOf(fields).map((cut) => ({ ...cut, ...readBalls(cut.fields, variant) }));
  const good = readings.filter(isGame);
  const chosen = good[0] ?? readings[0];
  const words = wordsOf(chosen?.fields.join() ?? "").filter(isMarks);
  const isBalls =
    chosen && chosen.fields.length > 1 && chosen.fields.every((cell) => ONE_BALL.test(cell));
  const isText = !isBalls && words.length < 3 && !words.some((word) => /[x/]|.{5}/i.test(word));
  const hasCells = fields.filter(Boolean).length > 1;
  const bowler = attempt(() => readName(chosen?.name));

  if (!chosen) return { line, date, bowler: fields.find(Boolean), results: [], isText };
  if (isFailed(bowler)) return { line, results: [bowler], isText };
  if (good.length > 1) {
    const names = good.map(({ name }) => show(name)).join(" or ");
    const problem = `The name could be ${names}: put a colon after it`;
    return { line, results: [{ problem }], isText };
  }
  const { straight, padded, telling } = chosen;
  const items = good.length === 0 ? wordsOf(chosen.fields.map(plain).join()) : [];
  const totals = totalsOf(items);
  const failed = totals && fields.find((cell) => FAILED_FORMULA.test(cell));
  if (failed)
    return { line, results: [{ problem: `${show(failed)} is not a score` }], isText: false };
  const ball = items.length === 1 && ONE_BALL.test(items.join()) ? items[0] : undefined;
  const start = isBalls ? fields.length - chosen.fields.length : undefined;
  const followsGap = start !== undefined && start > 0 && GAP.test(plain(fields[start - 1] ?? ""));
  const rolls = padded || telling ? { straight, padded, telling } : undefined;
  return {
    line,
    date,
    bowler,
    results: [straight],
    rolls,
    totals,
    ball,
    start,
    followsGap,
    hasCells,
    isText,
  };
}

/** Reads the marks, and holds them to a total that follows. */
function readBalls(fields: readonly string[], variant: VariantName): Rolls {
  const text = fields.map(plain).join();
  const stray = [...text.matchAll(WORD)].find(([word]) => !MARKS.test(word) || isDate(word));
  const marks = text.slice(0, stray?.index);
  const remark = text.slice(marks.length);
  const inRemark = /^\W*(?:total|score)?\W*(\d+)\W*$/i.exec(remark.slice(0, 40))?.[1];
  const whole = readRun(marks, inRemark ?? "", variant);

  let best = whole;
  const [, body, last] = /^(.*)[\s,;|](\d{2,3})[\s,;|]*$/s.exec(marks) ?? [];
  if (!isGame(whole) && body && last && last !== "10") {
    const shorter = readRun(body, last, variant);
    const isTotal = last.length === 3 || isScored(attempt(() => readMarks(body, variant)));
    if (isTotal || shorter.padded) best = shorter;
  }
  // A total that comes first is known by being right.
  const [, first, rest] = /^(\d{2,3})[\s,;|]+(.*)$/s.exec(marks) ?? [];
  if (!isGame(best) && first && rest && Number(first) > 10 && inRemark === undefined) {
    const after = readRun(rest, first, variant);
    if (isGame(after)) best = after;
  }
  const hidesMarks = wordsOf(remark).filter((word) => MARKS.test(word)).length > 2;
  if (!stray || !(hidesMarks || (!isGame(best) && inRemark === undefined))) return best;
  const straight = attempt(() => {
    checkNotDate(stray[0], "A frame");
    return readMarks(text, variant);
  });
  return { straight, telling: false };
}

function readRun(marks: string, total: string, variant: VariantName): Rolls {
  const cells = marks
    .replace(LAST_SEPARATORS, "")
    .split(marks.includes(",") ? "," : /\s+/)
    .map((cell) => cell.trim());
  const byBall = cells.every((cell) => ONE_BALL.test(cell));
  const straight: Scored | Failed = attempt(() => {
    // A blank cell within a frame is a lost ball, which the next must not make up for.
    if (byBall && cells.includes("")) readRolls(cells, variant);
    return checkTotal(readMarks(marks, variant), total, variant);
  });
  if (byBall) return readBothWays(straight, cells, total, variant);
  if (
    isFailed(straight) &&
    cells.length === FRAMES &&
    cells.some((cell) => /^\d+-\d+$/.test(cell))
  ) {
    const frames = cells.map((cell) => [cell]);
    return {
      straight: attempt(() => checkTotal(readFrames(frames, variant), total, variant)),
      telling: false,
    };
  }
  // One wrong number makes a list of counts look like marks, but it is that number that needs naming.
  const isCounts =
    cells.length > FRAMES && cells.filter((cell) => !/^(10|\d)$/.test(cell)).length === 1;
  const asCounts =
    isCounts && isFailed(straight) ? attempt(() => readRolls(cells, variant)) : straight;
  return { straight: isFailed(asCounts) ? asCounts : straight, telling: false };
}
