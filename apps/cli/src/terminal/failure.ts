/** Bad input, such as a file that cannot be read. Exits with 1, as an engine's error does. */
export class InputError extends Error {}

/** A wrong call, such as two options that exclude each other. Exits with 2. */
export class UsageError extends Error {}

/** The person left at a prompt, with Ctrl-D or the end of piped input. Exits with 0. */
export class EndOfInput extends Error {}

// Told by name, so that starting the program loads no engine.
const ENGINE_ERRORS = new Set(["RpslsError", "RacerError", "LifeError", "BowlingError"]);

/** Whether an error's message is written for the user, who can put it right. */
export function isBadInput(error: unknown): error is Error {
  return error instanceof InputError || (error instanceof Error && ENGINE_ERRORS.has(error.name));
}

/** Has an engine check options before any input is read: a bad one is a wrong call. */
export function checkCall<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw isBadInput(error) ? new UsageError(error.message) : error;
  }
}
