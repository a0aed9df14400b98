import { CommanderError } from "commander";
import { EndOfInput, isBadInput, UsageError } from "./failure.ts";
import { printError } from "./output.ts";

const SUCCESS = 0;
const BAD_INPUT = 1;
const WRONG_CALL = 2;
export const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Explains a failure and returns its exit code. A fault of ours is rethrown, with its stack. */
export function reportFailure(error: unknown): number {
  if (error instanceof EndOfInput) return SUCCESS;
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : WRONG_CALL;
  if (!(error instanceof UsageError) && !isBadInput(error)) throw error;
  printError(error.message);
  return error instanceof UsageError ? WRONG_CALL : BAD_INPUT;
}

/** A reader that has seen enough, as `head` has, is no failure. */
export function endCleanlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) printError(`Cannot write the output: ${error.message}`);
      process.exit(BAD_INPUT);
    });
  }
}

/**
 * Runs `restore` once: when the returned function is called, or however the process ends.
 * Signals are caught only meanwhile, since a caught signal cannot stop synchronous work.
 */
export function restoreOnExit(restore: () => void): () => void {
  const leave = (signal: keyof typeof SIGNAL_EXIT_CODES) => process.exit(SIGNAL_EXIT_CODES[signal]);
  const signals = Object.keys(SIGNAL_EXIT_CODES);
  let restored = false;
  const finish = () => {
    if (restored) return;
    restored = true;
    process.off("exit", finish);
    for (const signal of signals) process.off(signal, leave);
    restore();
  };
  process.on("exit", finish);
  for (const signal of signals) process.on(signal, leave);
  return finish;
}

/** Ends as Ctrl-C does, for a terminal in raw mode, where that key sends no signal. */
export function interrupt(): never {
  process.exit(SIGNAL_EXIT_CODES.SIGINT);
}
