export { LifeError, type LifeErrorCode } from "./error.ts";
export { seededRandom } from "./random.ts";
export type { Bounds } from "./pattern/measure.ts";
export type { Pattern } from "./pattern/pattern.ts";
