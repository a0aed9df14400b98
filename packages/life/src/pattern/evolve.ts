import { checkCoordinate } from "../universe/arguments.ts";
import { createUniverse } from "../universe/create.ts";
import { checkPattern, type Pattern } from "./pattern.ts";

/** A pattern as it is some generations later. To look at many generations, step one universe. */
export function evolve(pattern: Pattern, generations: number | bigint): Pattern {
  const universe = createUniverse(checkPattern(pattern));
  universe.step(checkCoordinate("generations", generations));
  return universe.toPattern();
}
