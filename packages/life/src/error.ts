import { ParlourError } from "@parlour/kit";

/** The kinds of {@link LifeError}. */
export type LifeErrorCode =
  | "INVALID_ARGUMENT"
  | "LIMIT_EXCEEDED"
  | "INVALID_PATTERN"
  | "UNKNOWN_FORMAT"
  | "UNSUPPORTED_FORMAT"
  | "OUT_OF_MEMORY"
  | "INVALID_RULE"
  | "UNSUPPORTED_RULE"
  | "UNSUPPORTED_BACKEND";

/** The one error that this package throws. Its message names the cause and the place. */
export class LifeError extends ParlourError<LifeErrorCode> {
  /** Always `"LifeError"`. */
  override readonly name = "LifeError";
}
