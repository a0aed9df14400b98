import { checkRandom, seededRandomOf } from "@parlour/kit";
import { RacerError } from "./error.ts";
import { FACES } from "./turn.ts";

/**
 * A repeatable stand-in for `Math.random`. A seed gives the same sequence on every platform and in
 * every release; `42` and `"42"` are one seed. It is not for secrets.
 */
export function seededRandom(seed: number | string): () => number {
  return seededRandomOf(RacerError, seed);
}

/** Rolls a six-sided die. `random` is `Math.random` by default. */
export function rollDie(random?: () => number): number {
  return faceOf(checkRandom(RacerError, random)());
}

/** The face that a number from 0 up to 1 stands for. */
export function faceOf(chance: number): number {
  return 1 + Math.floor(chance * FACES);
}
