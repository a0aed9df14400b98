import { addDays } from "date-fns/addDays";
import { lightFormat } from "date-fns/lightFormat";
import { parse } from "date-fns/parse";

/** Which comes first in a date that is all numbers and ends with the year. */
export type DateOrder = "day-first" | "month-first";

export const dateOrders: readonly DateOrder[] = ["day-first", "month-first"];

/** Puts years of two digits between 1970 and 2069. */
const REFERENCE = new Date(2020, 0);
const SPREADSHEET_DAY_0 = new Date(1899, 11, 30);
const SERIAL = /^[2-6]\d{4}(\.\d+)?$/;
const MAX_DATE_LENGTH = 60;

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const form = (parts: string) => new RegExp(`^${parts.replaceAll("N", "\\d\\d?")}$`, "i");
const YEAR = String.raw`(\d{4}|\d\d)`;
const YEAR_LAST = form(`(N) (N) ${YEAR}`);
const NO_YEAR = form(`(N ${MONTH}|${MONTH} N)`);
/** The forms that can be read in one way only. */
const FORMS = [
  [form(String.raw`\d{4} N N`), "yyyy M d"],
  [form(`N ${MONTH} ${YEAR}`), "d MMMM yyyy"],
  [form(String.raw`${MONTH} N \d{4}`), "MMMM d yyyy"],
] as const;

/** A date's parts with a space between them, and no weekday or time. */
function partsOf(text: string): string {
  // Numbers with only spaces between them, and marks such as 9- 8/ 72, are no date.
  if (text.length > MAX_DATE_LENGTH || !/[a-z]{3}|\d[-/.]\d\d?[-/.]\d/i.test(text)) return "";
  return text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i, "")
    .replace(/[T, ]+\d\d?:\d\d[\d:.]* ?([ap]m)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i, "")
    .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b/gi, "")
    .replace(/[-/., ]+/g, " ");
}

/** Whether a text is written as a date, even of a day that does not exist. */
export function isDate(text: string): boolean {
  const parts = partsOf(text);
  return parts !== "" && (YEAR_LAST.test(parts) || FORMS.some(([shape]) => shape.test(parts)));
}

/** Whether a cell holds what a spreadsheet makes of marks such as `7/` or `8-1`. */
export function isTurnedIntoDate(text: string): boolean {
  return isDate(text) || NO_YEAR.test(partsOf(text)) || /^4\d{4}$/.test(text);
}

/** The number of a month given by name, or of a part that is digits. */
export function partOfDate(part: string): number {
  return Number(part) || parse(part, "MMMM", REFERENCE).getMonth() + 1;
}

function dayOf(parts: string, pattern: string): string | undefined {
  const date = parse(
    parts,
    /\d{4}/.test(parts) ? pattern : pattern.replace("yyyy", "yy"),
    REFERENCE,
  );
  return Number.isNaN(date.getTime()) ? undefined : lightFormat(date, "yyyy-MM-dd");
}

/** The order that a sheet's dates prove, if they agree on one. */
export function provenOrder(dates: Iterable<string>): DateOrder | undefined {
  const proven = new Set<DateOrder>();
  for (const date of dates) {
    const [, first, second, year = ""] = YEAR_LAST.exec(partsOf(date)) ?? [];
    if (Number(second) > 12) proven.add("month-first");
    // 24/09/03 proves nothing: it may start with its year.
    else if (Number(first) > 12 && year.length === 4) proven.add("day-first");
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** A date as `YYYY-MM-DD`, or `undefined` if the text does not name one day for certain. */
export function readDate(text: string, order: DateOrder | undefined): string | undefined {
  if (SERIAL.test(text))
    return lightFormat(addDays(SPREADSHEET_DAY_0, parseInt(text)), "yyyy-MM-dd");
  if (/^\d{8}$/.test(text)) return dayOf(text, "yyyyMMdd");
  const parts = partsOf(text);
  const pattern = FORMS.find(([shape]) => shape.test(parts))?.[1];
  if (pattern) return dayOf(parts, pattern);
  const [, first, second] = YEAR_LAST.exec(parts) ?? [];
  if (first === undefined) return undefined;
  const settled = provenOrder([text]) ?? (Number(first) === Number(second) ? "day-first" : order);
  return settled && dayOf(parts, settled === "day-first" ? "d M yyyy" : "M d yyyy");
}

/** Why {@link readDate} gives no day for a text. */
export function dateFault(text: string): "ambiguous" | "impossible" | "unknown" {
  if (!isDate(text)) return "unknown";
  return dateOrders.some((order) => readDate(text, order)) ? "ambiguous" : "impossible";
}
