// The grammar of a line with no header over it: labels, then marks or totals, then perhaps a remark.
import { createLane, FRAMES } from "../../lane.ts";
import type { VariantName } from "../../variants.ts";
import { isLineOfMarks, MIN_LIKELY_SCORE, plain } from "../cells.ts";
import { isDate, isTurnedIntoDate } from "../dates.ts";

export const WORD = /[^\s,;|]+/g;
export const ONE_BALL = /^(10|[\dxf/-]|)$/i;
const MARKS = /^(?:[\dxfg/*①-⑩–—−-]|s\d|\(\d\))+$/i;
const FIVE_PIN_MARKS = /^(?=.*[\dX/-]|.$)[\dXF/*HSCALR-]+$/;
/** A number after one of these is part of a label. */
const NUMBERED = /^(bowler|player|team|game|lanes?|week|round|no\.?|#)$/i;
const MIN_RUN = 4;
const MAX_LABEL_WORDS = 40;

/** One way to cut a line in two. */
interface Cut {
  readonly name: string;
  /** From the first mark on, with a tab between cells. */
  readonly body: string;
}

export interface Line {
  readonly date: string | undefined;
  /** None for a line with no marks, and two for one such as `Malcolm X, 7/, …`. */
  readonly cuts: readonly Cut[];
  /** The first cut's name, or else the line's first cell. */
  readonly name: string;
  /** The first cut's numbers, if they are few and too large to be balls. */
  readonly totals: readonly number[] | undefined;
  /** Its one ball, if that is all it has. */
  readonly ball: string | undefined;
  /** The cell in which its balls start, if each has a cell. */
  readonly start: number | undefined;
  /** Whether it has too few marks to be an attempt at a game: a title, a name or a remark. */
  readonly isText: boolean;
}

const wordsOf = (text: string) => text.match(WORD) ?? [];

export function isMarks(word: string, variant: VariantName): boolean {
  return MARKS.test(plain(word)) || (FIVE_PIN_MARKS.test(word) && createLane(variant).weighted);
}

export function parseLine(cells: readonly string[], variant: VariantName): Line {
  const fields = cells.slice(0, cells.findLastIndex(Boolean) + 1);
  const width = fields.length;
  const date = takeDate(fields, variant);
  const text = fields.join("\t");
  // A list as a program prints it has brackets.
  const cuts = cutsOf(text.endsWith("]") ? text.replace(/[[\]]/g, "") : text, variant);
  const { name = fields.find(Boolean) ?? "", body = "" } = cuts[0] ?? {};
  const items = body.split("\t").map(plain);
  const words = wordsOf(items.join());
  const marks = words.filter((word) => isMarks(word, variant));
  const isBalls = items.length > 1 && items.every((item) => ONE_BALL.test(item));
  const isFew = words.length < FRAMES && words.every((word) => /^\d{1,3}$/.test(word));
  const numbers = isFew ? words.map(Number) : [];
  const areTotals =
    numbers.some((each) => each >= 100) || numbers.every((each) => each >= MIN_LIKELY_SCORE);
  return {
    date,
    cuts,
    name,
    totals: numbers.length > 0 && areTotals ? numbers : undefined,
    ball:
      words.length === 1 && ONE_BALL.test(words.join()) && !NUMBERED.test(name)
        ? words[0]
        : undefined,
    start: isBalls ? width - items.length : undefined,
    isText: !isBalls && marks.length < 3 && !marks.some((word) => /[x/]|.{5}/i.test(word)),
  };
}

/** Takes out a date that stands before the marks, or last. One among them was once a frame. */
function takeDate(fields: string[], variant: VariantName): string | undefined {
  for (const [index, field] of fields.entries()) {
    if (isDate(field)) return fields.splice(index, 1)[0];
    const word = field.split(/\s+/, MIN_RUN).find((each) => each.length >= 8 && isDate(each));
    if (word !== undefined) {
      fields[index] = field.replace(word, "").trim();
      return word;
    }
    if (isMarks(field, variant) && !(index === 0 && /^\d+$/.test(field))) break;
  }
  return isDate(fields.at(-1) ?? "") ? fields.pop() : undefined;
}

/** The first cell of the labels that is more than a number. */
function nameIn(labels: string): string {
  const names = labels
    .split("\t")
    .map((label) => label.replace(/^\d+[.)]?(\s|$)|(?<![\s,;|])[\s,;|]+$/g, "").trim());
  return names.find(Boolean) ?? "";
}

function cutsOf(text: string, variant: VariantName): Cut[] {
  const cutAt = (end: number, start = end) => ({
    name: nameIn(text.slice(0, end)),
    body: text.slice(start).trim(),
  });
  const marksIn = (part: string) => wordsOf(part).filter((word) => isMarks(word, variant)).length;
  const isProse = (word = "") =>
    /\p{L}{2}/u.test(word) && !isMarks(word, variant) && !isTurnedIntoDate(word);

  const colon = text.search(/(?<!\d):|:(?!\d\d\b)/);
  const label = text.slice(0, Math.max(0, colon));
  if (/\p{L}/u.test(label) && !isLineOfMarks(label) && marksIn(label) < MIN_RUN)
    return [cutAt(colon, colon + 1)];

  const words = [...text.matchAll(WORD)].slice(0, MAX_LABEL_WORDS);
  const start = words.find(({ 0: word }, at) => {
    if (!/^\d+(-\d+)?$/.test(word)) return isMarks(word, variant) || isLineOfMarks(word);
    const numbersRow = at === 0 && words.slice(1, MIN_RUN).some(([next]) => isProse(next));
    return (
      !numbersRow &&
      !(NUMBERED.test(words[at - 1]?.[0] ?? "") && text[(words[at]?.index ?? 0) - 1] !== "\t")
    );
  })?.index;
  if (start === undefined) return [];

  // A few marks in a cell of their own may belong to the labels.
  const [own = "", ...rest] = text.slice(start).split("\t");
  const end = start + own.length;
  const mayBeLabel = rest.length > 0 && marksIn(own) < MIN_RUN && !isLineOfMarks(own);
  const whole = mayBeLabel ? rest.findIndex(isLineOfMarks) : -1;
  if (whole >= 0) return [cutAt(end + rest.slice(0, whole).join("\t").length + 1)];
  if (mayBeLabel && 2 * marksIn(own) <= wordsOf(own).length) {
    return cutsOf(rest.join("\t"), variant).map(({ body }) => ({
      name: nameIn(text.slice(0, end)),
      body,
    }));
  }
  if (nameIn(text.slice(text.lastIndexOf("\t", start) + 1, start)) === "") return [cutAt(start)];
  if (/^[-–—]\s/.test(own)) return [cutAt(start, start + 1), cutAt(start)];
  return mayBeLabel ? [cutAt(start), cutAt(end)] : [cutAt(start)];
}
