import { Help } from "commander";
import { errorColour } from "./colour.ts";
import { safeJson, safeLines } from "./text.ts";

/** Prints a result. It may hold colour, so users' text goes through `safeText` first. */
export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

/** Prints sentences, which a terminal gets broken between words and a pipe gets whole. */
export function printProse(text: string): void {
  const { columns = Infinity } = process.stdout as { columns?: number };
  print(new Help().boxWrap(text, columns));
}

/** Prints a result for `--json`, on one line. */
export function printJson(value: unknown): void {
  print(safeJson(value));
}

/** Prints a remark that is no part of the result, on standard error. */
export function printNote(message: string): void {
  process.stderr.write(`${errorColour.yellow(safeLines(message))}\n`);
}

/** Prints what went wrong, on standard error. */
export function printError(message: string): void {
  process.stderr.write(`${errorColour.red("error:")} ${safeLines(message)}\n`);
}
