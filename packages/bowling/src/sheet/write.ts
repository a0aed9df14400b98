import { checkName, show } from "@parlour/kit";
import Papa from "papaparse";
import { checkList } from "../check.ts";
import { BowlingError } from "../error.ts";
import { checkGame } from "../game.ts";
import { formatGame } from "../notation.ts";
import { atItem, checkRecord, type GameRecord } from "../record.ts";
import { variantOf, type GameOptions, type VariantName } from "../variants.ts";
import { guard } from "./cells.ts";
import { readDate } from "./dates.ts";
import { formatLeaves } from "./leaves.ts";
import { checkLimit, LARGEST_SHEET, MOST_GAMES, MOST_LINES } from "./limits.ts";
import { readTotal } from "./result.ts";

const HEADER = ["Bowler", "Date", "Variant", "Notation", "Score", "Leaves"];
const LONGEST_DATE = 100;

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/**
 * Games as CSV that `readSheet` reads back whole. No cell can be taken for a formula.
 * `options` gives the variant of games that are only a total.
 */
export function writeSheet(games: readonly GameRecord[], options?: GameOptions): string {
  const variant = variantOf(options);
  const records = checkList("games", games);
  checkLimit(records.length, MOST_GAMES, "games");
  const rows = records.map((record, index) =>
    atItem("Game", index, () => rowOf(checkRecord(record), variant)),
  );
  // Quotes keep a name in one cell in a spreadsheet that splits at semicolons or tabs.
  const quotes = (cell: unknown) => typeof cell === "string" && /[;\t]/.test(cell);
  const text = `${Papa.unparse([HEADER, ...rows], { quotes, newline: "\r\n" })}\r\n`;
  checkLimit(new TextEncoder().encode(text).length, LARGEST_SHEET, "bytes");
  checkLimit(text.match(/\r\n?|\n/g)?.length ?? 0, MOST_LINES, "lines");
  return text;
}

function rowOf({ bowler, date, game, score }: GameRecord, variant: VariantName): string[] {
  const labels = [
    bowler === undefined ? "" : guard(checkName(BowlingError, "The bowler", bowler)),
    dateCell(date?.trim() ?? ""),
  ];
  if (game === undefined)
    return [...labels, variant, "", String(readTotal(String(score), variant)), ""];
  // A leading dash would start a formula, and 0 is a miss too.
  const notation = formatGame(checkGame(game)).replace(/^-/, "0");
  const builtIn = variantOf({ variant: game.variant });
  return [...labels, builtIn, notation, String(score), formatLeaves(game)];
}

/** Any date but a plain `YYYY-MM-DD` is marked as text, so that no reader takes it its own way. */
function dateCell(date: string): string {
  if (date.length > LONGEST_DATE || /[\r\n]/.test(date)) {
    const message = `A date is one line of up to ${LONGEST_DATE} characters, not ${show(date)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  return date === "" || readDate(date, undefined) === date ? date : `'${date}`;
}
