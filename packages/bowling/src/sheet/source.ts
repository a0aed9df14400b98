import { checkOptions, isRecord, show } from "@parlour/kit";
import { decodeAs, decodeText, fileKind, type FileKind } from "@parlour/kit/bytes";
import { checkList } from "../check.ts";
import { BowlingError } from "../error.ts";
import { checkVariant, type GameOptions, type VariantName } from "../variants.ts";
import { textRows, tooLong, type Rows } from "./csv.ts";
import { dateOrders, type DateOrder } from "./dates.ts";
import { checkLimit, LARGEST_SHEET, LONGEST_LINE, MOST_LINES } from "./limits.ts";

/** Rows of cells as a spreadsheet library gives them: text, numbers, dates and empty cells. */
export type SheetRows = readonly (readonly unknown[])[];

/** The sheets of a spreadsheet file, as `readWorkbook` gives them. */
export interface Workbook {
  /** In the order of their tabs. */
  readonly sheets: readonly { readonly name: string; readonly rows: SheetRows }[];
}

/** A sheet as text, as the bytes of a text file, as rows of cells or as a workbook. */
export type SheetInput = string | Uint8Array | ArrayBuffer | SheetRows | Workbook;

/** What a sheet cannot say for itself. */
export interface SheetOptions extends GameOptions {
  /** How to read a date such as `2/6/2024`, where the sheet's other dates do not settle it. */
  readonly dateOrder?: DateOrder | undefined;
  /** The encoding of bytes that are not UTF-8, UTF-16 or Windows-1252, such as `"shift_jis"`. */
  readonly encoding?: string | undefined;
}

/** Something that needs saying about a line of a sheet. */
export interface Problem {
  /** The line of the file or the row of the spreadsheet, from 1. */
  readonly line: number;
  /** The cause, and what would be right. */
  readonly message: string;
}

export interface Source {
  readonly variant: VariantName;
  readonly dateOrder: DateOrder | undefined;
  readonly sheets: readonly { readonly name?: string; readonly rows: Rows }[];
  readonly notes: Problem[];
}

/** Checks a caller's input and options, and opens the input as rows of text. */
export function openSource(input: unknown, options: unknown): Source {
  const given = checkOptions(BowlingError, options, ["variant", "dateOrder", "encoding"]);
  const dateOrder = given.dateOrder as DateOrder | undefined;
  if (dateOrder !== undefined && !dateOrders.includes(dateOrder)) {
    const message = `dateOrder must be ${dateOrders.join(" or ")}, not ${show(dateOrder)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  const variant = checkVariant(given.variant);
  const notes: Problem[] = [];
  if (isRecord(input) && "sheets" in input) {
    const sheets = checkList("sheets", input.sheets).map((sheet) => {
      const { name, rows } = isRecord(sheet) ? sheet : { name: "", rows: sheet };
      return { name: cellText(name), rows: cellRows(rows) };
    });
    return { variant, dateOrder, sheets, notes };
  }
  const rows = Array.isArray(input)
    ? cellRows(input)
    : textRows(textOf(input, given.encoding, notes));
  return { variant, dateOrder, sheets: [{ rows }], notes };
}

/** The bytes of a buffer or of any view of one. */
export function bytesOf(input: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  return input instanceof ArrayBuffer ? new Uint8Array(input) : undefined;
}

const OTHER_FILES: Partial<Record<FileKind, string>> = {
  zip: 'is a workbook: open it with readWorkbook from "@parlour/bowling/xlsx" first',
  xls: "is an old or protected Excel file: save it as .xlsx or CSV",
  pdf: "is a PDF: export the scores as CSV",
};

function textOf(input: unknown, encoding: unknown, notes: Problem[]): string {
  if (typeof input === "string") {
    checkLimit(input.length, LARGEST_SHEET, "characters");
    return input.replace(/^\ufeff/, "");
  }
  const bytes = bytesOf(input);
  if (!bytes) {
    const message = `A sheet is text, bytes or a list of rows, not ${show(input)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  checkLimit(bytes.length, LARGEST_SHEET, "bytes");
  const kind = fileKind(bytes);
  const other = kind && OTHER_FILES[kind];
  if (other) throw new BowlingError("INVALID_SHEET", `The file ${other}`);
  try {
    if (encoding !== undefined) return decodeAs(encoding as string, bytes);
  } catch {
    const message = `Unknown encoding ${show(encoding)}: use a name such as utf-8, windows-1251 or shift_jis`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  const { text, guessedAt } = decodeText(bytes);
  if (guessedAt !== undefined) {
    const message = "Not UTF-8, so read as Windows-1252: if names look wrong, give the encoding";
    notes.push({ line: guessedAt, message });
  }
  return text;
}

function cellRows(input: unknown): Rows {
  if (Array.isArray(input)) checkLimit(input.length, MOST_LINES, "rows");
  const rows = checkList("rows", input);
  return {
    *[Symbol.iterator]() {
      for (const [index, row] of rows.entries()) {
        const line = index + 1;
        if (row === undefined || row === null) continue;
        const given: unknown = typeof row === "string" ? [row] : row;
        const cells = Array.isArray(given) ? Array.from(given, cellText) : undefined;
        if (!cells) yield { line, cells: [], fault: `A row is a list of cells, not ${show(row)}` };
        else if (cells.join("").length > LONGEST_LINE) yield tooLong(line);
        else yield { line, cells };
      }
    },
  };
}

function cellText(cell: unknown): string {
  if (typeof cell === "string") return cell.trim();
  if (cell === undefined || cell === null) return "";
  if (typeof cell === "bigint") return cell.toString();
  if (!(cell instanceof Date)) return show(cell);
  // Spreadsheet libraries give a date as midnight in UTC.
  return Number.isNaN(cell.getTime()) ? "Invalid Date" : cell.toISOString().slice(0, 10);
}
