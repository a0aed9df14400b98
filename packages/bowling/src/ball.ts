import { isRecord, show } from "@parlour/kit";
import { BowlingError } from "./error.ts";
import { bowl, checkNotOver, fault, mayBeStanding, worth, type Lane } from "./lane.ts";

/**
 * One delivery: a count of pins, `"F"` for a foul, the pins left `standing`, or a count of `pins`
 * that left a `split`. `foul: true` is for five-pin, where a foul's pins count.
 */
export type Ball =
  | number
  | "F"
  | { readonly standing: readonly number[]; readonly foul?: boolean }
  | { readonly pins: number; readonly split?: boolean; readonly foul?: boolean };

/** Checks a list of pin numbers, and gives it as a set with a bit for each pin. */
export function pinSet(pins: unknown, pinCount: number, lane?: Lane): number {
  const refuse = (value: unknown) => {
    const reason = `list each standing pin once, from 1 to ${pinCount}, not ${show(value)}`;
    return lane
      ? fault(lane, "INVALID_BALL", reason)
      : new BowlingError("INVALID_ARGUMENT", `A leave must ${reason}`);
  };
  if (!Array.isArray(pins)) throw refuse(pins);
  let set = 0;
  for (const pin of pins as unknown[]) {
    if (!isCount(pin) || pin < 1 || pin > pinCount || (set >> (pin - 1)) & 1) throw refuse(pin);
    set |= 1 << (pin - 1);
  }
  return set;
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** Checks a caller's ball and plays it. Gives the count that was bowled. */
export function playBall(lane: Lane, ball: unknown): number {
  checkNotOver(lane);
  const detail = isRecord(ball) ? ball : ball === "F" ? { pins: 0, foul: true } : { pins: ball };
  const { standing, pins, split = false, foul = false, ...unknown } = detail;
  const { rules } = lane;
  let count = pins;
  let leave: number | undefined;
  if (standing !== undefined && pins === undefined) {
    leave = pinSet(standing, rules.pinValues.length, lane);
    count = lane.standing - worth(rules, leave);
    if (!isCount(count) || !mayBeStanding(lane, leave)) {
      throw fault(lane, "INVALID_BALL", "a pin that is down cannot be left standing");
    }
  } else if (standing !== undefined) count = undefined;
  if (!isCount(count) || split !== !!split || foul !== !!foul || Object.keys(unknown).length > 0) {
    const reason = `a ball is a count from 0 to ${lane.standing}, "F" or { standing }, not ${show(ball)}`;
    throw fault(lane, "INVALID_BALL", reason);
  }
  if (foul && rules.foulPenalty === 0) {
    count = 0;
    leave = undefined;
  }
  if (split) checkSplit(lane, count as number);
  bowl(lane, count as number, foul);
  if (leave !== undefined && lane.ballsAtRack > 0) lane.leaves = [leave];
  return count as number;
}

export function checkSplit(lane: Lane, count: number): void {
  if (lane.ballsAtRack > 0 || count < 1 || count > 8 || lane.rack !== 10) {
    throw fault(lane, "INVALID_BALL", "only a first ball of 1 to 8 at ten pins leaves a split");
  }
}
