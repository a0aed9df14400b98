export { RacerError, type RacerErrorCode } from "./error.ts";
export { seededRandom } from "./random.ts";
