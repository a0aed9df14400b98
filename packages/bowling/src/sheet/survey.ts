import { show } from "@parlour/kit";
import { isDate, provenOrder, readDate, type DateOrder } from "./dates.ts";
import { readRows } from "./layout.ts";
import { checkLimit, MOST_GAMES } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { isFailed, isScored } from "./result.ts";
import { openSource, type Problem } from "./source.ts";

/** What a reader has to say besides its results. */
export interface Findings {
  /** Rows, or games on a row, that could not be read. */
  readonly problems: readonly Problem[];
  /** What was assumed or passed over without costing a game. Absent if there is nothing. */
  readonly notes?: readonly Problem[];
}

/** One sheet's rows, with the means to read its dates and to find fault with a line. */
export interface Surveyed {
  readonly readings: readonly Reading[];
  readonly dateOf: (text: string) => string | undefined;
  readonly complain: (line: number, message: string) => void;
}

/** Reads every sheet that holds games, and hands each to `visit`. */
export function survey(
  input: unknown,
  options: unknown,
  visit: (sheet: Surveyed) => void,
): Findings {
  const { sheets, variant, dateOrder, notes } = openSource(input, options);
  const problems: Problem[] = [];
  let games = 0;
  const read = sheets.map(({ name, rows }) => {
    const readings = readRows(rows, variant);
    const count = readings.reduce((sum, { results }) => sum + results.filter(isScored).length, 0);
    checkLimit((games += count), MOST_GAMES, "games");
    return { prefix: sheets.length > 1 ? `Sheet ${show(name)}: ` : "", readings, count };
  });

  for (const { prefix, readings, count } of read) {
    if (count === 0 && games > 0) {
      if (readings.length > 0)
        notes.push({ line: 1, message: `${prefix}Passed over, as it has no game` });
      continue;
    }
    const dateOf = dateReader(readings, dateOrder);
    const doubtful = readings.find(({ date }) => date && isDate(date) && !dateOf(date));
    if (doubtful) {
      const message = `${prefix}Dates such as ${show(doubtful.date)} do not name one day for certain, and are kept as written: give the date order`;
      notes.push({ line: doubtful.line, message });
    }
    const found: Problem[] = [];
    const complain = (line: number, message: string) =>
      found.push({ line, message: prefix + message });
    for (const { line, note, results } of readings) {
      if (note !== undefined) notes.push({ line, message: prefix + note });
      for (const result of results) if (isFailed(result)) complain(line, result.problem);
    }
    visit({ readings, dateOf, complain });
    for (const problem of found.sort((a, b) => a.line - b.line)) problems.push(problem);
  }
  return notes.length > 0 ? { problems, notes } : { problems };
}

/** A sheet has few dates for its rows, so each is read once. */
function dateReader(readings: readonly Reading[], given: DateOrder | undefined) {
  const written = new Set(readings.flatMap(({ date, league }) => [date ?? "", league?.week ?? ""]));
  const order = given ?? provenOrder(written);
  const dates = new Map([...written].map((text) => [text, readDate(text, order)]));
  return (text: string) => dates.get(text);
}
