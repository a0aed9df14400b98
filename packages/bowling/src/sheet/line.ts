// A line with no header over it: labels, then balls or totals, then perhaps a total and a remark.
import { show } from "@parlour/kit";
import { sum } from "../average.ts";
import { FRAMES } from "../lane.ts";
import type { VariantName } from "../variants.ts";
import { checkNotDate, isLineOfMarks, plain, readName } from "./cells.ts";
import type { Row } from "./csv.ts";
import { isDate, isTurnedIntoDate } from "./dates.ts";
import { readRolls } from "./frames.ts";
import type { Reading } from "./reading.ts";
import { attempt, checkTotal, isFailed, isScored, readMarks, readTotal } from "./result.ts";
import type { Failed, Result, Scored } from "./result.ts";
import { readBothWays, type Rolls } from "./rolls.ts";

const WORD = /[^\s,;|]+/g;
const MARKS = /^(?:[\dxfg/*①-⑩–—−-]|s\d|\(\d\))+$/i;
const ONE_BALL = /^(10|[\dxf/-]|)$/i;
/** A number after one of these is part of a name. */
const NUMBERED = /^(bowler|player|team|game|lane|week|round|no\.?|#)$/i;
const FEWEST_IN_A_RUN = 4;
const MOST_LABELS = 30;

/** A line's reading, with what the other lines must help to settle. */
export interface Line extends Reading {
  /** The line read as totals, if it could be that. */
  readonly totals?: readonly Result[] | undefined;
  /** Whether it has too few marks to be an attempt at a game: a title, a name or a remark. */
  readonly isText: boolean;
}

/** One way to cut a line in two. */
interface Cut {
  readonly name: string;
  readonly fields: readonly string[];
}

const wordsOf = (text: string) => text.match(WORD) ?? [];
const isMarks = (word: string) => MARKS.test(plain(word));

export function readLine({ line, cells }: Row, variant: VariantName): Line {
  const fields = cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
  const date = takeDate(fields);
  const readings = cutsOf(fields).map((cut) => ({ ...cut, ...readBalls(cut.fields, variant) }));
  const good = readings.filter(({ straight, padded }) => padded ?? isScored(straight));
  const chosen = good[0] ?? readings[0];
  const words = wordsOf(chosen?.fields.join() ?? "").filter(isMarks);
  const isText = words.length < 3 && !words.some((word) => /[x/]|.{5}/i.test(word));
  const bowler = attempt(() => readName(chosen?.name));

  if (!chosen) return { line, date, bowler: fields.find(Boolean), results: [], isText };
  if (isFailed(bowler)) return { line, results: [bowler], isText };
  if (good.length > 1) {
    const names = good.map(({ name }) => show(name)).join(" or ");
    const problem = `The name could be ${names}: put a colon after it`;
    return { line, results: [{ problem }], isText };
  }
  const { straight, padded, telling } = chosen;
  const totals = good.length === 0 ? readTotals(chosen.fields, variant) : undefined;
  const rolls = padded || telling ? { straight, padded, telling } : undefined;
  return { line, date, bowler, results: [straight], rolls, totals, isText };
}

/** Takes out a date that stands before the marks, or last. One among them was once a frame. */
function takeDate(fields: string[]): string | undefined {
  for (const [index, field] of fields.entries()) {
    if (isDate(field)) return fields.splice(index, 1)[0];
    const word = field
      .split(/\s+/, FEWEST_IN_A_RUN)
      .find((each) => each.length >= 8 && isDate(each));
    if (word !== undefined) {
      fields[index] = field.replace(word, "").trim();
      return word;
    }
    if (isMarks(field) && !isRowNumber(field, fields.slice(index + 1, index + FEWEST_IN_A_RUN)))
      break;
  }
  return isDate(fields.at(-1) ?? "") ? fields.pop() : undefined;
}

/** Where the labels end and the marks begin. There are two answers for `Malcolm X, 7/, …`. */
function cutsOf(fields: readonly string[]): Cut[] {
  let name = "";
  for (const [index, field] of fields.slice(0, MOST_LABELS).entries()) {
    const rest = fields.slice(index + 1);
    const colon = field.search(/(?<!\d):|:(?!\d\d\b)/);
    const label = field.slice(0, Math.max(0, colon)).trim();
    if (
      /\p{L}/u.test(label) &&
      !isLineOfMarks(label) &&
      wordsOf(label).filter(isMarks).length < FEWEST_IN_A_RUN
    ) {
      const after = field.slice(colon + 1).trim();
      return [{ name: name || label, fields: after === "" ? rest : [after, ...rest] }];
    }

    const start = marksStart(field);
    if (start === undefined) {
      if (isLineOfMarks(field)) return [{ name, fields: [field, ...rest] }];
      name ||= field;
      continue;
    }
    const before = field
      .slice(0, start)
      .replace(/^\d+[.)]?(\s|$)|[\s,;|]+$/g, "")
      .trim();
    const marks = field.slice(start);
    const isRun = wordsOf(marks).length >= FEWEST_IN_A_RUN || isLineOfMarks(marks);
    const gameFollows = rest.some(isLineOfMarks);
    if (!isRun && (gameFollows || (name === "" && isRowNumber(field, rest)))) {
      if (!/^\d+$/.test(field)) name ||= field;
      continue;
    }
    const cuts = [{ name: name || before, fields: [marks, ...rest] }];
    if (before === "") return cuts;
    if (/^[-–—]\s/.test(marks))
      cuts.unshift({ name: name || before, fields: [marks.slice(2), ...rest] });
    else if (!isRun && rest.length > 0) cuts.push({ name: name || field, fields: rest });
    return cuts;
  }
  return [];
}

function isRowNumber(field: string, rest: readonly string[]): boolean {
  return (
    /^\d+$/.test(field) &&
    rest
      .slice(0, 3)
      .some((next) => /\p{L}{2}/u.test(next) && !isMarks(next) && !isTurnedIntoDate(next))
  );
}

/** Where a field's first word of marks starts. */
function marksStart(field: string): number | undefined {
  const words = [...field.matchAll(WORD)];
  return words.find(([word], at) => {
    if (!isMarks(word)) return false;
    if (!/^\d+$/.test(word)) return true;
    const numbersRow =
      at === 0 && /\p{L}{2}/u.test(words[1]?.[0] ?? "") && !isMarks(words[1]?.[0] ?? "");
    return !numbersRow && !NUMBERED.test(words[at - 1]?.[0] ?? "");
  })?.index;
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
  if (!whole.padded && isFailed(whole.straight) && body && last && last !== "10") {
    const shorter = readRun(body, last, variant);
    const isTotal = last.length === 3 || isScored(attempt(() => readMarks(body, variant)));
    if (isTotal || shorter.padded) best = shorter;
  }
  const hidesMarks = wordsOf(remark).filter((word) => MARKS.test(word)).length > 2;
  const stopsShort = isFailed(best.straight) && best.straight.problem.includes("unfinished");
  if (!stray || !(hidesMarks || (stopsShort && inRemark === undefined))) return best;
  const straight = attempt(() => {
    checkNotDate(stray[0], "A frame");
    return readMarks(text, variant);
  });
  return { straight, telling: false };
}

function readRun(marks: string, total: string, variant: VariantName): Rolls {
  const cells = marks.replace(/[\s,;|]+$/, "").split(marks.includes(",") ? /\s*,\s*/ : /\s+/);
  const byBall = cells.every((cell) => ONE_BALL.test(cell));
  const straight: Scored | Failed = attempt(() => {
    // A blank cell within a frame is a lost ball, which the next must not make up for.
    if (byBall && cells.includes("")) readRolls(cells, variant);
    return checkTotal(readMarks(marks, variant), total, variant);
  });
  return byBall ? readBothWays(straight, cells, total, variant) : { straight, telling: false };
}

/** A few numbers too large to be balls. One that is the sum of those before it is their series. */
function readTotals(fields: readonly string[], variant: VariantName): Result[] | undefined {
  const words = wordsOf(fields.map(plain).join());
  if (words.length >= FRAMES || !words.every((word) => /^[1-9]\d\d?$/.test(word) && word !== "10"))
    return undefined;
  const isSeries = words.length > 2 && sum(words.map(Number)) === 2 * Number(words.at(-1));
  const results = attempt(() =>
    words.slice(0, isSeries ? -1 : undefined).map((word) => ({ score: readTotal(word, variant) })),
  );
  return isFailed(results) ? [results] : results;
}
