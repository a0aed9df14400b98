import { MAX_NAME_LENGTH, show } from "@parlour/kit";
import { BowlingError } from "../error.ts";
import { isTurnedIntoDate } from "./dates.ts";

const LONGEST_MARKS = 300;
const FULL_WIDTH_OFFSET = 0xfee0;
const SUMMARY_WORD = "(sub ?|grand )?totals?|sum|summary|averages?|avg|mean|median|overall";
const SUMMARY = new RegExp(
  `^((${SUMMARY_WORD})([^\\p{L}]*|\\W+(pins|pinfall|scores?|games?|series|team|week|for|of|by|per|with)\\b.*)|.* (${SUMMARY_WORD})|all events|series|scratch|handicap|hdcp|(high|low)(est)? (game|score|series)s?|m(ax|in)imum|st(d|andard)?\\.? ?dev(iation)?|count|games|high|low)[.:]?$`,
  "iu",
);

export function sheetFault(message: string): BowlingError {
  return new BowlingError("INVALID_SHEET", message);
}

/** A cell of marks or numbers without what spreadsheets and keyboards add to them. */
export function plain(cell: string): string {
  if (cell.length < 3 && cell < "\x7f") return /^NA$/i.test(cell) ? "" : cell.replace("'", "");
  const text = cell
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/^'|[\u200b\ufeff]/g, "")
    .replace(/^="(.*)"$|^\[([\d, ]*)\]$/, "$1$2")
    .replace(/×/g, "X");
  if (/^(#?n\/?a|nan|null|none)$/i.test(text)) return "";
  return /^-?\d+(\.0+|(\.\d+)?e[+-]?\d+)$/i.test(text) ? String(Number(text)) : text;
}

export function checkNotDate(cell: string, place: string): void {
  if (isTurnedIntoDate(cell)) {
    throw sheetFault(
      `${place}: a spreadsheet has turned this cell into a date (${show(cell)}). Format the column as text and type it again`,
    );
  }
}

/** Whether a label is that of a row of totals or averages. */
export function isSummary(label: string): boolean {
  return label.length <= MAX_NAME_LENGTH && SUMMARY.test(label);
}

/** Whether a cell is long and nearly all marks: a whole game, if perhaps with a slip in it. */
export function isLineOfMarks(cell: string): boolean {
  if (cell.length < 10 || cell.length > LONGEST_MARKS || isTurnedIntoDate(cell)) return false;
  const marks = cell.replace(/[\s,;|]/g, "");
  const others = marks.replace(/[\dxfgs/()*①-⑩–—−-]/gi, "");
  return marks.length >= 10 && others.length <= marks.length / 5;
}

function tidy(name: string): string {
  return name.normalize().replace(/\u00a0/g, " ");
}

/** Whether a spreadsheet would run this text, or this reader would take it for something else. */
function needsGuard(name: string): boolean {
  return (
    /^[=+\-@'#/＝＋－＠]|[\r\n]|[,;\t] +"/.test(name) || isSummary(name) || tidy(name) !== name
  );
}

/** Spreadsheets keep a cell that starts with an apostrophe as text. */
export function guard(name: string): string {
  return needsGuard(name) ? `'${name}` : name;
}

/** The name in a cell, if there is one. */
export function readName(cell = ""): string | undefined {
  const name = cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : tidy(cell);
  if (name.length > MAX_NAME_LENGTH) {
    throw sheetFault(`The name ${show(name)} is longer than ${MAX_NAME_LENGTH} characters`);
  }
  return name === "" ? undefined : name;
}
