export { RpslsError, type RpslsErrorCode } from "./error.ts";
export { seededRandom } from "./random.ts";
