import { show } from "@parlour/kit";
import type { Ball } from "../ball.ts";
import { BowlingError } from "../error.ts";
import type { Game } from "../game.ts";
import { createLane, FRAMES, type Lane } from "../lane.ts";
import { playMarks } from "../marks.ts";
import { bestFinish } from "../scorecard.ts";
import type { VariantName } from "../variants.ts";
import { checkNotDate, plain, sheetFault } from "./cells.ts";

export interface Scored {
  readonly score: number;
  readonly game?: Game;
}

export interface Failed {
  readonly problem: string;
}

/** What a sheet says of one game. */
export type Result = Scored | Failed | "absent" | "vacant" | "blank";

export function isScored(result: Result | undefined): result is Scored {
  return typeof result === "object" && "score" in result;
}

export function isFailed(result: unknown): result is Failed {
  return typeof result === "object" && result !== null && "problem" in result;
}

/** Runs a reading, and gives whatever the rules refuse as a problem. */
export function attempt<Value>(read: () => Value): Value | Failed {
  try {
    return read();
  } catch (error) {
    if (error instanceof BowlingError) return { problem: error.message };
    throw error;
  }
}

/** The game on a lane, which must be finished. */
export function finish(lane: Lane, game: Game): Scored {
  if (lane.frame > FRAMES) return { game, score: lane.total };
  throw sheetFault(
    `The game is unfinished: it stops before frame ${lane.frame}, ball ${lane.ball}, with ${lane.total} so far`,
  );
}

export function readMarks(text: string, variant: VariantName): Scored {
  const lane = createLane(variant);
  const balls: Ball[] = [];
  playMarks(lane, text, balls);
  return finish(lane, { variant, balls });
}

const perfectScores = new Map<VariantName, number>();

/** A cell that holds a game's total. */
export function readTotal(cell: string, variant: VariantName): number {
  const perfect = perfectScores.get(variant) ?? bestFinish(createLane(variant));
  perfectScores.set(variant, perfect);
  const text = plain(cell).replace(/,00?$| ?(pins|pts|points)$/i, "");
  if (/^\d+$/.test(text) && Number(text) <= perfect) return Number(text);
  checkNotDate(text, "The score");
  throw sheetFault(`${show(cell)} is not a score: a ${variant} game makes 0 to ${perfect}`);
}

/** Holds a game to the total that was written beside it, if one was. */
export function checkTotal(scored: Scored, cell: string, variant: VariantName): Scored {
  const text = plain(cell);
  if (text === "" || text === String(scored.score)) return scored;
  const recorded = readTotal(cell, variant);
  if (recorded === scored.score) return scored;
  throw sheetFault(`The recorded total is ${recorded}, but the balls make ${scored.score}`);
}
