import { seededRandomOf } from "@parlour/kit";
import { RacerError } from "./error.ts";

/**
 * A repeatable stand-in for `Math.random`. A seed gives the same sequence on every platform and in
 * every release; `42` and `"42"` are one seed. It is not for secrets.
 */
export function seededRandom(seed: number | string): () => number {
  return seededRandomOf(RacerError, seed);
}
