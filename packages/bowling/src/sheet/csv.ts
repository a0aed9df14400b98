import Papa from "papaparse";
import { checkLimit, MAX_LINES } from "./limits.ts";

/** Two or more spaces, as in a table lined up by hand. */
const ALIGNED = "  ";
const SEPARATORS = ["\t", ";", ",", "|"];
const MAX_LINES_IN_A_CELL = 100;

/** A record of a text file, which the layout's separator will split, or a spreadsheet's row. */
export interface Row {
  /** Where it starts, from 1. */
  readonly line: number;
  readonly content: string | readonly string[];
}

function parse(text: string, delimiter: string, newline: "\r" | "\n" = "\n", quoteChar = '"') {
  const parser = new Papa.Parser({ delimiter, newline, quoteChar });
  const { data, errors } = parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
  return errors.length === 0 && data.length === 1 ? data[0]?.map((cell) => cell.trim()) : undefined;
}

const hasOpenQuote = (text: string) => text.includes('"') && text.split('"').length % 2 === 0;

/** A row's trimmed cells, or `undefined` if a quote is left open. */
export function cellsOf({ content }: Row, separator = ","): readonly string[] | undefined {
  if (typeof content !== "string") return content;
  if (separator === ALIGNED) return content.trim().split(/\s{2,}/);
  const tight = content.replace(/(^|[,;\t|]) +"(?!")/g, (spaced, before: string) =>
    before === "" || before === separator ? `${before}"` : spaced,
  );
  const cells = parse(tight, separator);
  // A nickname, as in `"Big" Al`, opens with a quote that is no part of the CSV.
  return cells ?? (hasOpenQuote(content) ? undefined : parse(content, separator, "\n", "\0"));
}

export const textOf = ({ content }: Row) =>
  typeof content === "string" ? content : content.join("\t");

/** The separator that these rows of text share, if any. */
export function guessSeparator(rows: readonly Row[]): string | undefined {
  if (typeof rows[0]?.content !== "string") return undefined;
  const text = rows.map(textOf).join("\n");
  const { meta, errors } = Papa.parse(text, { delimitersToGuess: SEPARATORS, preview: 1 });
  if (errors.every(({ type }) => type !== "Delimiter")) return meta.delimiter;
  return rows.length === 1 && text.trim().includes(ALIGNED) ? ALIGNED : undefined;
}

export const isAligned = (separator: string | undefined) => separator === ALIGNED;

/** Whether lines are one record with a cell of several lines, and no rows between stray quotes. */
function isOneRecord(text: string): boolean {
  return SEPARATORS.some((separator) => {
    const cells = parse(text, separator, text.includes("\n") ? "\n" : "\r") ?? [];
    const swallowsRow = (cell: string) =>
      /^[^'].*[\r\n]/s.test(cell) &&
      cell.split(/[\r\n]/).some((piece) => piece.split(separator).length >= cells.length);
    return cells.length > 1 && !cells.some(swallowsRow);
  });
}

/** Cuts a text into records, so that a stray quote costs its own line and no other. */
export function textRows(text: string): Row[] {
  // Lines stand at the even places, and their ends between them.
  const pieces = text.split(/(\r\n?|\n)/, 2 * MAX_LINES + 3);
  checkLimit((pieces.length - 1) / 2, MAX_LINES, "lines");
  const rows: Row[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const row = { line: at / 2 + 1, content: pieces[at] ?? "" };
    if (hasOpenQuote(row.content)) {
      const ahead = pieces.slice(at + 1, at + 1 + 2 * MAX_LINES_IN_A_CELL);
      const length = ahead.findIndex(hasOpenQuote) + 1;
      const joined = row.content + ahead.slice(0, length).join("");
      if (length > 0 && isOneRecord(joined)) [row.content, at] = [joined, at + length];
    }
    rows.push(row);
  }
  return rows;
}
