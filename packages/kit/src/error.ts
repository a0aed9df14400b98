/** The base of each engine's one error class. */
export class ParlourError<Code extends string> extends Error {
  /** The kind of fault, for a program to branch on. The message is for people and may change. */
  readonly code: Code;

  /** Makes an error with a `code` for programs and a `message` for people. */
  constructor(code: Code, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** An engine's error class, so that shared checks throw the error that its users expect. */
export type ErrorClass<Code extends string> = new (
  code: Code,
  message: string,
  options?: { cause?: unknown },
) => Error;
