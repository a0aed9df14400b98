export { BowlingError, type BowlingErrorCode } from "./error.ts";
