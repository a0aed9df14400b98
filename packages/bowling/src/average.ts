import { checkInteger, checkOptions, show } from "@parlour/kit";
import { BowlingError } from "./error.ts";

/** Above any game's score, and any team's. */
export const MOST_PINS = 100_000;

/** How a handicap is worked out. */
export interface HandicapOptions {
  /** The average that gets no handicap: 220 by default. */
  readonly basis?: number | undefined;
  /** The share of the gap to the basis that is given, from 0 to 100: 90 by default. */
  readonly percent?: number | undefined;
}

/** Checks a list, and turns its holes into `undefined` so that they are refused too. */
export function checkList(name: string, list: unknown): unknown[] {
  if (Array.isArray(list)) return Array.from(list as unknown[]);
  throw new BowlingError("INVALID_ARGUMENT", `${name} must be a list, not ${show(list)}`);
}

/** Checks a score. It may be below 0, since five-pin fouls can cost more than a game has made. */
export function checkScore(name: string, score: unknown): number {
  if (Number.isInteger(score) && Math.abs(score as number) <= MOST_PINS)
    return (score as number) + 0;
  const message = `${name} must be a whole number of pins up to ${MOST_PINS}, not ${show(score)}`;
  throw new BowlingError("INVALID_ARGUMENT", message);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The league average of one or more scores: the fraction is dropped. */
export function average(scores: readonly number[]): number {
  const checked = checkList("scores", scores).map((score) => checkScore("A score", score));
  if (checked.length === 0) {
    throw new BowlingError("INVALID_ARGUMENT", "An average needs at least one score");
  }
  return Math.floor(sum(checked) / checked.length);
}

/** The pins a game that an average is given: the fraction dropped, and never below 0. */
export function handicap(average: number, options?: HandicapOptions): number {
  const { basis = 220, percent = 90 } = checkOptions(BowlingError, options, ["basis", "percent"]);
  const gap =
    checkInteger(BowlingError, "basis", basis, 0, MOST_PINS) - checkScore("An average", average);
  // Multiplying first keeps it exact: 90 × 0.7 is just under 63 in floating point.
  const hundredths = gap * checkInteger(BowlingError, "percent", percent, 0, 100);
  return Math.max(0, Math.floor(hundredths / 100));
}
