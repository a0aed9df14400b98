import { show } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { copyLane, checkNotOver, createLane, fault } from "./lane.ts";
import { playMarks } from "./marks.ts";
import { replay } from "./replay.ts";
import { variantOf, type GameOptions } from "./variants.ts";

function checkText(text: unknown): string {
  if (typeof text === "string") return text;
  throw new BowlingError("INVALID_ARGUMENT", `Notation must be text, not ${show(text)}`);
}

/** Reads a line of marks, such as `"X 7/ 9"`, or of counts. The game may be unfinished. */
export function parseGame(text: string, options?: GameOptions): Game {
  const variant = variantOf(options);
  const balls: Ball[] = [];
  playMarks(createLane(variant), checkText(text), balls);
  return { variant, balls };
}

/** A game as a line that {@link parseGame} reads back. Of the pins left, only splits are kept. */
export function formatGame(game: Game): string {
  let line = "";
  let frame = 1;
  for (const delivery of replay(game).deliveries) {
    if (delivery.frame > frame) line += " ";
    frame = delivery.frame;
    if (delivery.split) line += "S";
    // A no-tap strike keeps its count, so that it stays apart from a natural one.
    line += delivery.pins > delivery.count ? String(delivery.count) : delivery.mark;
  }
  return line;
}

/** The ball that one typed mark or count (`X`, `/`, `-`, `F`, `S8`, `10`) is as a game's next. */
export function parseBall(game: Game, text: string): Ball {
  const { lane } = replay(game);
  checkNotOver(lane);
  const before = copyLane(lane);
  const balls: Ball[] = [];
  const mark = checkText(text).trim();
  if (/^[1-9]\d+$/.test(mark) && Number(mark) > lane.standing) {
    const reason = `${show(mark)} is too many pins, with ${lane.standing} standing`;
    throw fault(lane, "INVALID_BALL", reason);
  }
  playMarks(lane, mark, balls);
  const [ball, another] = balls;
  if (ball === undefined || another !== undefined) {
    throw fault(before, "INVALID_NOTATION", `expected one ball, not ${show(text)}`);
  }
  return ball;
}
