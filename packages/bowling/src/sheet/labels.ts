import { isLineOfMarks, plain } from "./cells.ts";
import { isDate, isTurnedIntoDate } from "./dates.ts";

export const WORD = /[^\s,;|]+/g;
export const MARKS = /^(?:[\dxfg/*①-⑩–—−-]|s\d|\(\d\))+$/i;
export const LAST_SEPARATORS = /(?<![\s,;|])[\s,;|]+$/;
/** A number after one of these is part of a name. */
export const NUMBERED = /^(bowler|player|team|game|lanes?|week|round|no\.?|#)$/i;
const FEWEST_IN_A_RUN = 4;
const MOST_LABELS = 30;

/** One way to cut a line in two. */
interface Cut {
  readonly name: string;
  readonly fields: readonly string[];
}

export const wordsOf = (text: string) => text.match(WORD) ?? [];
export const isMarks = (word: string) => MARKS.test(plain(word));

/** Takes out a date that stands before the marks, or last. One among them was once a frame. */
export function takeDate(fields: string[]): string | undefined {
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
export function cutsOf(fields: readonly string[]): Cut[] {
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
      .replace(/^\d+[.)]?(\s|$)/, "")
      .replace(LAST_SEPARATORS, "")
      .trim();
    const marks = field.slice(start);
    const words = wordsOf(marks);
    const isMostlyText = rest.length > 0 && 2 * words.filter(isMarks).length <= words.length;
    const isRun = !isMostlyText && (words.length >= FEWEST_IN_A_RUN || isLineOfMarks(marks));
    const isLabel =
      isMostlyText || rest.some(isLineOfMarks) || (name === "" && isRowNumber(field, rest));
    if (!isRun && isLabel) {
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
    if (!/^\d+(-\d+)?$/.test(word)) return true;
    const numbersRow =
      at === 0 && /\p{L}{2}/u.test(words[1]?.[0] ?? "") && !isMarks(words[1]?.[0] ?? "");
    return !numbersRow && !NUMBERED.test(words[at - 1]?.[0] ?? "");
  })?.index;
}
