import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { FRAMES } from "./lane.ts";
import { changeGame, currentTurn, isMatch, lastSide, type Match } from "./match.ts";
import { deliver, replay } from "./replay.ts";

/** The game after one more ball. In a match, the ball is that of whoever is up. */
export function roll<State extends Game | Match>(state: State, ball: Ball): State;
export function roll(state: Game | Match, ball: Ball): Game | Match {
  if (!isMatch(state)) {
    const played = deliver(replay(state).lane, ball).ball;
    return { variant: state.variant, balls: [...state.balls, played] };
  }
  const turn = currentTurn(state);
  if (!turn) throw new BowlingError("MATCH_OVER", "The match is over: every game is finished");
  return changeGame(state, turn.side, (game) => roll(game, ball));
}

/** A game or match without its last ball. With none to take back, it is returned as it is. */
export function undo<State extends Game | Match>(state: State): State;
export function undo(state: Game | Match): Game | Match {
  if (isMatch(state)) {
    const side = lastSide(state);
    return side === undefined ? state : changeGame(state, side, undo);
  }
  if (replay(state).deliveries.length === 0) return state;
  return { variant: state.variant, balls: state.balls.slice(0, -1) };
}

/** Whether a game, or every game of a match, has had its last ball. */
export function isOver(state: Game | Match): boolean {
  return isMatch(state) ? currentTurn(state) === null : replay(state).lane.frame > FRAMES;
}
