import { ParlourError } from "@parlour/kit";

/** The kinds of {@link BowlingError}. */
export type BowlingErrorCode = "INVALID_ARGUMENT" | "LIMIT_EXCEEDED";

/** The one error that this package throws. Its message names the cause and the place. */
export class BowlingError extends ParlourError<BowlingErrorCode> {
  /** Always `"BowlingError"`. */
  override readonly name = "BowlingError";
}
