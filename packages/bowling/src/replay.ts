import { isRecord } from "@parlour/kit";
import { playBall, type Ball } from "./ball.ts";
import { checkGame } from "./game.ts";
import type { AnyVariant } from "./house-variant.ts";
import { copyLane, createLane, credit, fault, hasSplits, type Lane } from "./lane.ts";
import { isSplit } from "./pins.ts";

/** A ball with all that its place in the game says of it. */
export interface Delivery {
  /** The ball in its plainest form, sharing nothing with the caller's value. */
  readonly ball: Ball;
  readonly frame: number;
  /** Balls bowled at this rack before it. */
  readonly ballsAtRack: number;
  /** The pins that fell. */
  readonly count: number;
  /** What it scores, which is more than its count for a no-tap strike. */
  readonly pins: number;
  /** Whether it left nothing to shoot at. */
  readonly cleared: boolean;
  /** Its mark on a score sheet, a split's circle aside. */
  readonly mark: string;
  readonly foul: boolean;
  readonly split: boolean;
  /** The pins that it left, if they were recorded. */
  readonly leave: readonly number[] | undefined;
}

/** Checks a ball, plays it and describes it. */
export function deliver(lane: Lane, given: unknown): Delivery {
  const before = copyLane(lane);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const count = playBall(lane, given) + 0;
  const detail: { standing?: number[]; split?: boolean; foul?: boolean } = isRecord(given)
    ? given
    : {};
  const foul = given === "F" || detail.foul === true;
  const voided = foul && (count === 0 || lane.rules.foulPenalty === 0);
  const leave = voided ? undefined : detail.standing?.toSorted((a, b) => a - b);
  const pins = credit(before, count);
  const cleared = pins === before.standing;
  const split = leave
    ? before.ballsAtRack === 0 && hasSplits(lane) && !cleared && isSplit(leave)
    : detail.split === true;
  if (detail.split && !split) throw fault(before, "INVALID_BALL", "those pins are not a split");

  let ball: Ball = count;
  if (voided) ball = "F";
  else if (leave) ball = { standing: leave, ...(foul && { foul }) };
  else if (foul || split) ball = { pins: count, ...(split && { split }), ...(foul && { foul }) };
  const { frame, ballsAtRack } = before;
  const mark = voided ? "F" : markOf(before, count, cleared) + (foul ? "*" : "");
  return { ball, frame, ballsAtRack, count, pins, cleared, mark, foul, split, leave };
}

/** Plays a caller's game from its start. */
export function replay(game: unknown): { variant: AnyVariant; lane: Lane; deliveries: Delivery[] } {
  const { variant, balls } = checkGame(game);
  const lane = createLane(variant);
  const deliveries = [];
  for (const ball of balls) deliveries.push(deliver(lane, ball));
  return { variant, lane, deliveries };
}

function markOf({ ballsAtRack, rack }: Lane, count: number, cleared: boolean): string {
  if (cleared && ballsAtRack === 1) return "/";
  // A third ball that takes the whole rack is X too: in ten-pin notation 10 is not one ball.
  return (cleared && ballsAtRack === 0) || count === rack ? "X" : String(count || "-");
}
