import { ParlourError } from "@parlour/kit";

/** The kinds of {@link RpslsError}. */
export type RpslsErrorCode = "INVALID_ARGUMENT" | "LIMIT_EXCEEDED";

/** The one error that this package throws. Its message names the cause and the place. */
export class RpslsError extends ParlourError<RpslsErrorCode> {
  /** Always `"RpslsError"`. */
  override readonly name = "RpslsError";
}
