import { detectLayout, layoutKinds } from "@parlour/bowling/sheet";
import type { Findings, SheetInput, SheetOptions, TableLayout } from "@parlour/bowling/sheet";
import { fileKind } from "@parlour/kit/bytes";
import { checkCall, InputError, UsageError } from "../terminal/failure.ts";
import { inputName, readInput } from "../terminal/files.ts";
import { printError, printNote } from "../terminal/output.ts";
import { safeText } from "../terminal/text.ts";

const MAX_FILE_SIZE = 64 * 2 ** 20;
const MAX_NOTES_SHOWN = 10;

export interface SheetFlags extends SheetOptions {
  readonly column?: SheetOptions["columns"];
  readonly sheet?: string;
  readonly json?: boolean;
}

/** A file of text or a workbook, and the options to read it with. */
export async function openSheet(path: string, flags: SheetFlags) {
  const { variant, dateOrder, encoding, column, sheet } = flags;
  const options: SheetOptions = { variant, dateOrder, encoding, columns: column };
  checkCall(() => detectLayout(new Uint8Array(), options));
  const bytes = await readInput(path, MAX_FILE_SIZE);
  if (fileKind(bytes) !== "zip") {
    if (sheet !== undefined) throw new UsageError("--sheet applies only to an .xlsx file");
    return { input: bytes, options };
  }
  const { readWorkbook } = await import("@parlour/bowling/xlsx");
  const { sheets } = await readWorkbook(bytes);
  const chosen = sheets.filter(({ name }) => name === (sheet ?? name));
  if (chosen.length === 0) {
    const names = sheets.map(({ name }) => name).join(", ");
    throw new InputError(
      `${inputName(path)} has no sheet called ${String(sheet)}: it has ${names}`,
    );
  }
  return { input: { sheets: chosen }, options };
}

/** A table's kind and place, in words. */
export function titleOf({ sheet, kind, headerLine, firstLine }: TableLayout): string {
  const place = headerLine === null ? `from line ${firstLine}` : `under line ${headerLine}`;
  return `${layoutKinds[kind]}, ${place}${sheet === undefined ? "" : ` of ${sheet}`}`;
}

/** The columns as `--column` takes them. A long run of one role is cut short. */
function rolesOf({ columns }: TableLayout): string {
  const parts = columns.map(({ heading, role }, at) => {
    const [before, after] = [1, -1].map((step) => columns[at - step]?.role === role);
    const name = heading || `#${at + 1}`;
    if (before && after) return "";
    return after ? `${name} … ` : `${name}=${role}, `;
  });
  return parts.join("").slice(0, -2);
}

/** Reads a file with one of the engine's readers, and says by which layout. */
export async function readWith<Result>(
  read: (input: SheetInput, options: SheetOptions) => Result,
  path: string,
  flags: SheetFlags,
): Promise<Result> {
  const { input, options } = await openSheet(path, flags);
  const layout = detectLayout(input, options);
  printSome(
    layout.tables.map((table) => {
      const roles = table.kind.endsWith("lines") ? "" : `: ${rolesOf(table)}`;
      return `${titleOf(table)}${roles}`;
    }),
    "layout",
  );
  return read(input, { ...options, layout });
}

function printSome(lines: readonly string[], label: string): void {
  for (const line of lines.slice(0, MAX_NOTES_SHOWN)) printNote(`${label}: ${safeText(line)}`);
  if (lines.length > MAX_NOTES_SHOWN)
    printNote(`${label}: and ${lines.length - MAX_NOTES_SHOWN} more`);
}

/** Findings that never let an empty result pass for a good one. */
export function explainEmpty<Read extends Findings>(read: Read, count: number): Read {
  if (count > 0 || read.problems.length > 0) return read;
  return { ...read, problems: [{ line: 1, message: "There is no game here" }] };
}

/** Tells of notes, and of problems unless the JSON has them. Any problem makes the exit code 1. */
export function report({ problems, notes = [] }: Findings, { json }: SheetFlags): void {
  printSome(
    notes.map(({ line, message }) => `line ${line}: ${message}`),
    "note",
  );
  if (!json) for (const { line, message } of problems) printError(`line ${line}: ${message}`);
  if (problems.length > 0) process.exitCode = 1;
}
