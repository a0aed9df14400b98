/** Which comes first in a date that is all numbers and ends with the year. */
export type DateOrder = "day-first" | "month-first";

export const dateOrders: readonly DateOrder[] = ["day-first", "month-first"];

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
const TIME = String.raw`(?:[T, ]+\d\d?:\d\d[\d:.]* ?(?:[ap]m)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?)?`;
const form = (date: string) => new RegExp(`^${WEEKDAY}${date}${TIME}$`, "i");

const YEAR_FIRST = form(String.raw`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`);
const YEAR_LAST = form(String.raw`(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)`);
const DAY_THEN_NAME = form(String.raw`(\d\d?)(?:st|nd|rd|th)?[- .]+(${MONTH})[- .,]+(\d{4}|\d\d)`);
const NAME_THEN_DAY = form(String.raw`(${MONTH})[- .]+(\d\d?)(?:st|nd|rd|th)?[- ,]+(\d{4})`);
const NO_YEAR = new RegExp(String.raw`^(\d\d?[- .]+(${MONTH})|(${MONTH})[- .]+\d\d?)$`, "i");

/** Days from a spreadsheet's day 0 to 1970, and the day numbers that are taken for dates. */
const SERIAL_OF_1970 = 25_569;
const SERIAL = /^[2-6]\d{4}(\.\d+)?$/;
const DAY_MS = 86_400_000;

export function isDate(text: string): boolean {
  return [YEAR_FIRST, YEAR_LAST, DAY_THEN_NAME, NAME_THEN_DAY].some((date) => date.test(text));
}

/** Whether a cell holds what a spreadsheet makes of marks such as `7/` or `8-1`. */
export function isTurnedIntoDate(text: string): boolean {
  return isDate(text) || NO_YEAR.test(text) || /^4\d{4}$/.test(text);
}

/** The number of a month given by name, or of a part that is digits. */
export function partOfDate(part = ""): number {
  return MONTHS.indexOf(part.slice(0, 3).toLowerCase()) + 1 || Number(part);
}

function isoDate(...parts: (string | undefined)[]): string | undefined {
  const [written = 0, month = 0, day = 0] = parts.map(partOfDate);
  const year = written >= 100 ? written : written + (written < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

/** The order that a sheet's dates prove, if they agree on one. */
export function provenOrder(dates: Iterable<string>): DateOrder | undefined {
  const proven = new Set<DateOrder>();
  for (const date of dates) {
    const [, first, second, year = ""] = YEAR_LAST.exec(date) ?? [];
    if (Number(second) > 12) proven.add("month-first");
    // 24/09/03 proves nothing: it may start with its year.
    else if (Number(first) > 12 && year.length === 4) proven.add("day-first");
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/** A date as `YYYY-MM-DD`, or `undefined` if the text does not name one day for certain. */
export function readDate(text: string, order: DateOrder | undefined): string | undefined {
  if (SERIAL.test(text)) {
    return new Date((Number(text) - SERIAL_OF_1970) * DAY_MS).toISOString().slice(0, 10);
  }
  let parts = YEAR_FIRST.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (parts) return isoDate(parts[1], parts[2], parts[3]);
  if ((parts = DAY_THEN_NAME.exec(text))) return isoDate(parts[3], parts[2], parts[1]);
  if ((parts = NAME_THEN_DAY.exec(text))) return isoDate(parts[3], parts[1], parts[2]);
  if (!(parts = YEAR_LAST.exec(text))) return undefined;
  const [, first, second, year] = parts;
  const settled = provenOrder([text]) ?? (first === second ? "day-first" : order);
  if (settled === undefined) return undefined;
  return settled === "day-first" ? isoDate(year, second, first) : isoDate(year, first, second);
}
