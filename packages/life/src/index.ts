export { LifeError, type LifeErrorCode } from "./error.ts";
export { seededRandom } from "./random.ts";
