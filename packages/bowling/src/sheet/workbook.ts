import { show } from "@parlour/kit";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { BowlingError } from "../error.ts";
import { decodeAs } from "@parlour/kit/bytes";
import { checkLimit, LARGEST_SHEET, MOST_LINES } from "./limits.ts";
import { bytesOf, type Workbook } from "./source.ts";

const MOST_INFLATED = 128 * 2 ** 20;
const MOST_PARTS = 5000;
/** The library fills each sheet out to a rectangle, however few of its cells are written. */
const MOST_CELLS = 20_000_000;
/** Deflate packs about 1,000 to 1 at best, so a step overshoots the limit by 16 MiB at most. */
const STEP = 16_384;
const CELL_OR_ROW = /^<(\w+:)?(c|row)\s/;

/**
 * Opens an `.xlsx` file for `readSheet` or `readLeague`. One that inflates past 128 MiB is refused
 * as soon as it does, whatever sizes it declares.
 */
export async function readWorkbook(file: Uint8Array | ArrayBuffer): Promise<Workbook> {
  const bytes = bytesOf(file);
  if (!bytes) throw new BowlingError("INVALID_ARGUMENT", `A workbook is bytes, not ${show(file)}`);
  checkLimit(bytes.length, LARGEST_SHEET, "bytes");
  try {
    const parts = inflate(bytes);
    if (!parts.has("xl/workbook.xml")) throw new Error("it has no workbook in it");
    checkExtent(parts);
    keepErrors(parts);
    // The library is handed only what was measured here, and so has nothing left to inflate.
    const sheets = await readExcelFile(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
    if (!sheets.every(({ data }) => Array.isArray(data))) throw new Error("a sheet is missing");
    return { sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: data })) };
  } catch (error) {
    if (error instanceof BowlingError) throw error;
    const reason = show(error instanceof Error ? error.message : error);
    const message = `The file cannot be read as .xlsx (${reason}): save it again, as .xlsx or CSV`;
    throw new BowlingError("INVALID_SHEET", message, { cause: error });
  }
}

function inflate(bytes: Uint8Array): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let size = 0;
  let count = 0;
  let open = 0;
  const unzip = new Unzip((part) => {
    checkLimit(++count, MOST_PARTS, "parts");
    if (!/^xl\/.*\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    open++;
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      checkLimit((size += chunk.length), MOST_INFLATED, "bytes once inflated");
      chunks.push(chunk);
      if (!isLast) return;
      parts.set(part.name, join(chunks));
      open--;
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  }
  if (open > 0) throw new Error("it is cut short");
  return parts;
}

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Makes text of cells such as `#REF!`, which the library would give as blanks. */
function keepErrors(parts: Map<string, Uint8Array>): void {
  for (const [name, part] of parts) {
    if (!name.startsWith("xl/worksheets/")) continue;
    const xml = strFromU8(part);
    if (!/\st=["']e["']/.test(xml)) continue;
    const asText = (tag: string) => tag.replace(/\st=["']e["']/, ' t="str"');
    parts.set(name, strToU8(xml.replace(/<(\w+:)?c\s[^<>]*>/g, asText)));
  }
}

/** Refuses sheets whose furthest row and column span more cells than memory should hold. */
function checkExtent(parts: ReadonlyMap<string, Uint8Array>): void {
  let cells = 0;
  let allRows = 0;
  for (const part of parts.values()) {
    let rows = 0;
    let columns = 0;
    for (const [tag] of decodeAs("utf-8", part).matchAll(/<[^<>]*>?/g)) {
      if (!tag.endsWith(">")) throw new Error("its XML has a tag that does not close");
      if (!CELL_OR_ROW.test(tag)) continue;
      const [, letters = "", row = "0"] = addressIn(tag);
      rows = Math.max(rows, Number(row));
      if (!tag.endsWith("/>")) columns = Math.max(columns, columnNumber(letters));
    }
    checkLimit((allRows += rows), 2 * MOST_LINES, "rows");
    checkLimit((cells += rows * columns), MOST_CELLS, "cells, counting the empty ones");
  }
}

/** The letters and the number of a cell's address. A row has only the number, or neither. */
function addressIn(tag: string): string[] {
  const [, address, another] = tag.split(/\sr\s*=\s*["']/);
  if (address === undefined && tag.split('"').length % 2 === 1) return [];
  const parts = another === undefined && /^([A-Z]{0,3})(\d+)["']/.exec(address ?? "");
  if (!parts) throw new Error("a cell has no proper address");
  return parts;
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}
