import { isRecord, show } from "@parlour/kit";
import { BowlingError } from "./error.ts";
import { bowl, checkNotOver, fault, hasSplits, mayBeStanding, worth, type Lane } from "./lane.ts";

/**
 * One delivery: a count of pins, `"F"` for a foul, the pins left `standing`, or a count of `pins`
 * that left a `split`. `foul: true` is for five-pin, where a foul's pins count.
 */
export type Ball =
  | number
  | "F"
  | { readonly standing: readonly number[]; readonly foul?: boolean }
  | { readonly pins: number; readonly split?: boolean; readonly foul?: boolean };

/** A {@link Ball}, or its mark as `parseBall` reads it. */
export type BallOrMark = Exclude<Ball, "F"> | string;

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
  const { standing, pins, split = false, foul = false, ...others } = detailOf(ball);
  const leave =
    standing !== undefined && pins === undefined ? checkLeave(lane, standing) : undefined;
  const count = leave === undefined ? pins : lane.standing - worth(lane.rules, leave);
  if (
    !isCount(count) ||
    typeof split !== "boolean" ||
    typeof foul !== "boolean" ||
    (standing !== undefined && pins !== undefined) ||
    Object.keys(others).length > 0
  ) {
    const reason = `a ball is a count from 0 to ${lane.standing}, "F" or { standing }, not ${show(ball)}`;
    throw fault(lane, "INVALID_BALL", reason);
  }
  const isVoid = foul && lane.rules.foulPenalty === 0;
  const bowled = isVoid ? 0 : count;
  if (split) checkSplit(lane, bowled);
  bowl(lane, bowled, foul);
  if (leave !== undefined && !isVoid && lane.ballsAtRack > 0) lane.leaves = [leave];
  return bowled;
}

function detailOf(ball: unknown): Record<string, unknown> {
  if (ball === "F") return { pins: 0, foul: true };
  return isRecord(ball) ? ball : { pins: ball };
}

function checkLeave(lane: Lane, standing: unknown): number {
  const leave = pinSet(standing, lane.rules.pinValues.length, lane);
  if (worth(lane.rules, leave) <= lane.standing && mayBeStanding(lane, leave)) return leave;
  throw fault(lane, "INVALID_BALL", "a pin that is down cannot be left standing");
}

export function checkSplit(lane: Lane, count: number): void {
  const max = Math.min(8, lane.rules.strikeAt - 1);
  if (lane.ballsAtRack > 0 || count < 1 || count > max || !hasSplits(lane)) {
    throw fault(
      lane,
      "INVALID_BALL",
      `only a first ball of 1 to ${max} at ten pins leaves a split`,
    );
  }
}
