import { createGame, type VariantName } from "@parlour/bowling";
import type { Findings, SheetInput, SheetOptions } from "@parlour/bowling/sheet";
import { InputError, isBadInput, UsageError } from "../terminal/failure.ts";
import { inputName, readInput } from "../terminal/files.ts";
import { printError, printNote } from "../terminal/output.ts";

const MAX_FILE_SIZE = 64 * 2 ** 20;
const MAX_NOTES_SHOWN = 10;

export interface SheetFlags extends SheetOptions {
  readonly sheet?: string;
  readonly json?: boolean;
}

/** Has the engine check options before any input is read: a bad one is a wrong call. */
export function checkCall<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw isBadInput(error) ? new UsageError(error.message) : error;
  }
}

export function checkVariant(variant: VariantName | undefined): VariantName {
  return checkCall(() => createGame({ variant }).variant);
}

/** Reads a file of text or a workbook with one of the engine's sheet readers. */
export async function readWith<Result>(
  read: (input: SheetInput, options: SheetOptions) => Result,
  path: string,
  { variant, dateOrder, encoding, sheet }: SheetFlags,
): Promise<Result> {
  const options = { variant, dateOrder, encoding };
  checkCall(() => read(new Uint8Array(), options));
  const bytes = await readInput(path, MAX_FILE_SIZE);
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "PK\x03\x04") {
    if (sheet !== undefined) throw new UsageError("--sheet applies only to an .xlsx file");
    return read(bytes, options);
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
  return read({ sheets: chosen }, options);
}

/** Findings that never let an empty result pass for a good one. */
export function explainEmpty<Read extends Findings>(read: Read, count: number): Read {
  if (count > 0 || read.problems.length > 0) return read;
  return { ...read, problems: [{ line: 1, message: "There is no game here" }] };
}

/** Tells of notes, and of problems unless the JSON has them. Any problem makes the exit code 1. */
export function report({ problems, notes = [] }: Findings, { json }: SheetFlags): void {
  for (const { line, message } of notes.slice(0, MAX_NOTES_SHOWN)) {
    printNote(`note: line ${line}: ${message}`);
  }
  if (notes.length > MAX_NOTES_SHOWN) printNote(`note: and ${notes.length - MAX_NOTES_SHOWN} more`);
  if (!json) for (const { line, message } of problems) printError(`line ${line}: ${message}`);
  if (problems.length > 0) process.exitCode = 1;
}
