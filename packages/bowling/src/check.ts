import { show } from "@parlour/kit";
import { BowlingError } from "./error.ts";

/** Above any game's score, and any team's. */
export const MAX_PINS = 100_000;

/** Checks a list, and turns its holes into `undefined` so that they are refused too. */
export function checkList(name: string, list: unknown): unknown[] {
  if (Array.isArray(list)) return [...(list as unknown[])];
  throw new BowlingError("INVALID_ARGUMENT", `${name} must be a list, not ${show(list)}`);
}

/** Checks a score. It may be below 0, since five-pin fouls can cost more than a game has made. */
export function checkScore(name: string, score: unknown): number {
  if (Number.isInteger(score) && Math.abs(score as number) <= MAX_PINS)
    return (score as number) + 0;
  const message = `${name} must be a whole number of pins up to ${MAX_PINS}, not ${show(score)}`;
  throw new BowlingError("INVALID_ARGUMENT", message);
}
