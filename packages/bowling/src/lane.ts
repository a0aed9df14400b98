// The one scorer. A lane is a few integers that each ball updates in place: instead of looking
// ahead for a bonus, it remembers how many extra times the next two balls count. So a game is
// scored in one pass, as it is read, and nothing is allocated for a ball.
import { BowlingError, type BowlingErrorCode } from "./error.ts";
import { rulesOf, type Variant, type VariantName } from "./variants.ts";

export const FRAMES = 10;

export interface Lane {
  readonly rules: Variant;
  /** The worth of a full rack. */
  readonly rack: number;
  /** Whether the pins differ in worth, so that some counts cannot be made. */
  readonly weighted: boolean;
  /** The frame of the next ball, from 1; 11 when the game is over. */
  frame: number;
  /** The next ball's place in its frame, from 1. */
  ball: number;
  /** Balls bowled since the pins were last set. */
  ballsAtRack: number;
  /** The worth of the standing pins. */
  standing: number;
  /** Sets of pins, a bit each, one of which holds every standing pin. Absent while any may be. */
  leaves: number[] | undefined;
  /** Whether the tenth frame has earned its fill balls. */
  filling: boolean;
  total: number;
  extraNext: number;
  extraAfterNext: number;
}

export function createLane(variant: VariantName | Variant): Lane {
  const rules = rulesOf(variant);
  const rack = worth(rules, -1);
  return {
    rules,
    rack,
    weighted: rack > rules.pinValues.length,
    frame: 1,
    ball: 1,
    ballsAtRack: 0,
    standing: rack,
    leaves: undefined,
    filling: false,
    total: 0,
    extraNext: 0,
    extraAfterNext: 0,
  };
}

/** A spread would give the copy another hidden class, and a scorer that meets two runs at half speed. */
export function copyLane(lane: Lane): Lane {
  return Object.assign(createLane("ten-pin"), lane);
}

/** What a set of pins is worth. Pin 1 is the lowest bit. */
export function worth(rules: Variant, pins: number): number {
  let sum = 0;
  for (const value of rules.pinValues) {
    sum += value * (pins & 1);
    pins >>= 1;
  }
  return sum;
}

/** An error about the next ball, which names its place. */
export function fault(lane: Lane, code: BowlingErrorCode, reason: string): BowlingError {
  return new BowlingError(code, `Frame ${lane.frame}, ball ${lane.ball}: ${reason}`);
}

export function checkNotOver(lane: Lane): void {
  if (lane.frame > FRAMES) {
    throw new BowlingError("GAME_OVER", "The game is over: frame 10 has no ball left");
  }
}

/** Whether the rack is the usual triangle of ten, the only one on which splits are told. */
export function hasSplits(lane: Lane): boolean {
  return lane.rack === 10 && !lane.weighted;
}

export function mayBeStanding(lane: Lane, pins: number): boolean {
  return lane.leaves?.some((leave) => (leave & pins) === pins) ?? true;
}

/** Every set of pins that a ball of this count could leave. */
export function leavesAfter(lane: Lane, count: number): number[] {
  return [...Array(1 << lane.rules.pinValues.length).keys()].filter(
    (pins) => worth(lane.rules, pins) === lane.standing - count && mayBeStanding(lane, pins),
  );
}

/** What a ball scores: its count, or the whole rack if that is enough for a strike. */
export function credit(lane: Lane, count: number): number {
  return lane.ballsAtRack === 0 && count >= lane.rules.strikeAt ? lane.rack : count;
}

/** Refuses a count that the standing pins cannot make, and notes what weighted pins it may leave. */
function checkCount(lane: Lane, count: number): void {
  const { standing } = lane;
  if (count > standing) {
    const reason = `${count} pins cannot fall, only ${standing} ${standing === 1 ? "is" : "are"} standing`;
    throw fault(lane, "INVALID_BALL", reason);
  }
  lane.leaves = leavesAfter(lane, count);
  if (lane.leaves.length === 0) {
    throw fault(lane, "INVALID_BALL", `no standing pins add up to ${count}`);
  }
}

/** Plays a ball of a whole, non-negative count in a game that is not over. */
export function bowl(lane: Lane, count: number, foul: boolean): void {
  const { rules, rack, standing, ball } = lane;
  if (count > standing || lane.weighted) checkCount(lane, count);

  const pins = credit(lane, count);
  lane.total += pins * (1 + lane.extraNext) - (foul ? rules.foulPenalty : 0);
  lane.extraNext = lane.extraAfterNext;
  lane.extraAfterNext = 0;

  const cleared = pins === standing;
  if (cleared && ball < 3 && !lane.filling) {
    if (rules.bonus === "own-frame") lane.total += ball === 1 ? 2 * rack : rack - pins;
    else if (lane.frame === FRAMES) lane.filling = true;
    else {
      lane.extraNext++;
      if (ball === 1) lane.extraAfterNext++;
    }
  }

  const endsFrame = lane.filling ? ball === 3 : cleared || ball === rules.ballsPerFrame;
  if (endsFrame) lane.frame++;
  lane.ball = endsFrame ? 1 : ball + 1;
  if (endsFrame || cleared) {
    lane.ballsAtRack = 0;
    lane.standing = rack;
    lane.leaves = undefined;
  } else {
    lane.ballsAtRack++;
    lane.standing -= pins;
  }
}
