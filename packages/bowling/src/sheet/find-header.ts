import { ALIGNED, SEPARATORS, splitRecord, type Row } from "./csv.ts";
import { readHeader, type Header } from "./header.ts";

/** The header that a row is, under whichever separator shows the most columns that mean something. */
export function findHeader({ cells, text }: Row, current: Header | undefined) {
  const splits =
    text === undefined
      ? [{ separator: undefined, cells }]
      : [...SEPARATORS, ALIGNED]
          .filter((separator) => text.includes(separator))
          .map((separator) => ({ separator, cells: splitRecord(text, separator) ?? [] }));
  let best;
  for (const { separator, cells } of splits) {
    const written = cells.filter((cell) => cell !== "");
    if (written.length < 2 || !isLikeHeader(written)) continue;
    const header = readHeader(cells);
    const { columns, games, frames, rolls, parts } = header;
    const known =
      new Set([undefined, ...Object.values(columns)]).size -
      1 +
      // Any words could be names, so they count for no more than one column.
      (games[0]?.bowler === undefined ? games.length : 1) +
      frames.length +
      rolls.length +
      parts.length;
    // "League, week 3" is a title, but "Lane, Score" is a header.
    const least =
      current || (columns.score ?? columns.notation ?? columns.bowler ?? columns.date) === undefined
        ? 2
        : 1;
    if (known >= least && known > (best?.known ?? 0)) best = { header, separator, known };
  }
  return best;
}

/** A header has no marks, and no numbers but 1, 2, 3 and so on, each once. */
function isLikeHeader(cells: readonly string[]): boolean {
  if (cells.some((cell) => /^(\d[/-]|-\d|--)$/.test(cell))) return false;
  const numbers = cells.filter((cell) => /^\d+$/.test(cell)).map(Number);
  return (
    new Set(numbers).size === numbers.length &&
    numbers.every((each) => each >= 1 && each <= numbers.length)
  );
}
