import Papa from "papaparse";
import { checkLimit, LONGEST_LINE, MOST_LINES } from "./limits.ts";

/** Two or more spaces, as in a table lined up by hand. */
export const ALIGNED = "  ";

/** The likeliest first: a line with tabs may well have commas within its cells. */
export const SEPARATORS = ["\t", ";", ",", "|"];

const MOST_LINES_IN_A_CELL = 100;

/** A line of a file, or a row of a spreadsheet. */
export interface Row {
  /** Where it starts, from 1. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
  /** The line as it was written, if it came from text. */
  readonly text?: string;
  /** Why its cells cannot be trusted. */
  readonly fault?: string;
}

/** A sheet's rows. Once a header has shown the separator, the rows after it are split by that. */
export interface Rows extends Iterable<Row> {
  separator?: string | undefined;
}

export function tooLong(line: number): Row {
  return { line, cells: [], fault: `The line is longer than ${LONGEST_LINE} characters` };
}

function parse(text: string, separator: string, quoteChar = '"') {
  const config = { delimiter: separator, newline: "\r\n", quoteChar } as const;
  const { data, errors } = Papa.parse<string[]>(text, config);
  return errors.length === 0 && data.length === 1 ? data[0]?.map((cell) => cell.trim()) : undefined;
}

/** The cells of one record, or `undefined` if a quote is left open. */
export function splitRecord(text: string, separator: string): string[] | undefined {
  if (separator === ALIGNED) return text.trim().split(/\s{2,}/);
  if (!text.includes('"')) return text.split(separator).map((cell) => cell.trim());
  const tight = text.replace(new RegExp(`(^|[${separator}]) +"(?!")`, "g"), '$1"');
  // A nickname, as in `"Big" Al`, opens with a quote that is no part of the CSV.
  return parse(tight, separator) ?? (hasOpenQuote(text) ? undefined : parse(text, separator, "\0"));
}

function hasOpenQuote(text: string): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}

function likelySeparator(text: string): string {
  const bare = text.replace(/"[^"]*"/g, "").trim();
  return SEPARATORS.find((separator) => bare.includes(separator)) ?? ",";
}

/** Where each line starts, and last where the text ends. */
function lineStarts(text: string): number[] {
  const starts = [0];
  const lineEnd = /\r\n?|\n/g;
  while (lineEnd.test(text)) checkLimit(starts.push(lineEnd.lastIndex) - 1, MOST_LINES, "lines");
  return [...starts, text.length];
}

/** Splits a text a record at a time, so that a stray quote costs its own line and no other. */
export function textRows(text: string): Rows {
  const starts = lineStarts(text);
  const lineCount = starts.length - 1;
  const span = (first: number, last: number) =>
    text.slice(starts[first], starts[last + 1]).replace(/\r?\n?$/, "");

  /** The record of several lines that starts here, unless it would swallow whole rows. */
  function longRecord(first: number, separator: string) {
    const end = Math.min(lineCount, first + MOST_LINES_IN_A_CELL + 1);
    for (let last = first + 1; last < end; last++) {
      if ((starts[last + 1] ?? 0) - (starts[first] ?? 0) > LONGEST_LINE) break;
      if (!hasOpenQuote(span(last, last))) continue;
      const cells = parse(span(first, last), separator);
      if (!cells) break;
      const swallowsRow = (cell: string) =>
        /^[^'].*[\r\n]/s.test(cell) &&
        cell.split(/[\r\n]/).some((piece) => piece.split(separator).length >= cells.length);
      return cells.some(swallowsRow) ? undefined : { cells, last };
    }
    return undefined;
  }

  const rows: Rows = {
    *[Symbol.iterator]() {
      for (let index = 0; index < lineCount; index++) {
        const line = index + 1;
        const written = span(index, index);
        if (written.length > LONGEST_LINE) {
          yield tooLong(line);
          continue;
        }
        const separator = rows.separator ?? likelySeparator(written);
        const cells = splitRecord(written, separator);
        const long = cells ? undefined : longRecord(index, separator);
        if (long) index = long.last;
        if (cells) yield { line, cells, text: written };
        else if (long) yield { line, cells: long.cells };
        else yield { line, cells: [], fault: 'A quote (") opens on this line and does not close' };
      }
    },
  };
  return rows;
}
