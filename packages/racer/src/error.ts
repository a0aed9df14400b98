import { ParlourError } from "@parlour/kit";

/** The kinds of {@link RacerError}. */
export type RacerErrorCode = "INVALID_ARGUMENT" | "LIMIT_EXCEEDED";

/** The one error that this package throws. Its message names the cause and the place. */
export class RacerError extends ParlourError<RacerErrorCode> {
  /** Always `"RacerError"`. */
  override readonly name = "RacerError";
}
