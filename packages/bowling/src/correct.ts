import { checkOptions, show } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { fault } from "./lane.ts";
import { changeGame, isMatch, lastSide, type Match } from "./match.ts";
import { deliver, replay } from "./replay.ts";

/** Where a ball stands on the sheet. */
export interface Place {
  /** From 1 to 10. */
  readonly frame: number;
  /** Its place in the frame, from 1. */
  readonly ball: number;
  /** In a match, an index into its `sides`. */
  readonly side?: number;
}

/** A game as it stood just before one of its balls: what a keypad needs to enter that ball anew. */
export function rewind(game: Game, place: Place): Game {
  const { frame, ball } = checkOptions(BowlingError, place, ["frame", "ball", "side"]);
  const { deliveries } = replay(game);
  const own = deliveries.filter((delivery) => delivery.frame === frame);
  const found = typeof ball === "number" ? own[ball - 1] : undefined;
  if (!found) {
    const message = `No ball has been bowled at frame ${show(frame)}, ball ${show(ball)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  return { variant: game.variant, balls: game.balls.slice(0, deliveries.indexOf(found)) };
}

/**
 * A game or match with an earlier ball put right. Later frames stay as they are.
 *
 * One ball replaces that ball alone, and drops any that the frame no longer has room for. A list
 * replaces the rest of the frame, as when a strike should have been `[7, 2]`. A frame left short
 * while later balls stand is `INCOMPLETE_FRAME`.
 */
export function correct<State extends Game | Match>(
  state: State,
  place: Place,
  replacement: Ball | readonly Ball[],
): State;
export function correct(
  state: Game | Match,
  place: Place,
  replacement: Ball | readonly Ball[],
): Game | Match {
  if (!isMatch(state)) return correctGame(state, place, replacement, false);
  const { side } = checkOptions(BowlingError, place, ["frame", "ball", "side"]);
  const othersFollowed = lastSide(state) !== side;
  return changeGame(state, side, (game) => correctGame(game, place, replacement, othersFollowed));
}

function correctGame(
  game: Game,
  place: Place,
  replacement: Ball | readonly Ball[],
  othersFollowed: boolean,
): Game {
  const start = rewind(game, place);
  const { lane } = replay(start);
  const balls = [...start.balls];
  const after = replay(game).deliveries.slice(balls.length + 1);
  const later = after.filter(({ frame }) => frame > place.frame);

  const isList = Array.isArray(replacement);
  for (const ball of isList ? (replacement as Ball[]) : [replacement]) {
    if (lane.frame > place.frame) {
      throw new BowlingError("INVALID_BALL", `Frame ${place.frame} has no room for so many balls`);
    }
    balls.push(deliver(lane, ball).ball);
  }
  for (const { frame, ball } of isList ? [] : after) {
    if (frame === place.frame && lane.frame === frame) balls.push(deliver(lane, ball).ball);
  }
  if (lane.frame === place.frame && (othersFollowed || later.length > 0)) {
    throw fault(lane, "INCOMPLETE_FRAME", "the frame now needs this ball too: give all its balls");
  }
  return { variant: game.variant, balls: [...balls, ...later.map(({ ball }) => ball)] };
}
