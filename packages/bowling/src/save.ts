import { isRecord, readSave, writeSave, type SaveFormat } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { createGame, type Game } from "./game.ts";
import {
  ballsInOrder,
  changeGame,
  createMatch,
  isMatch,
  type Match,
  type MatchOptions,
} from "./match.ts";
import { roll } from "./play.ts";
import { replay } from "./replay.ts";

const GAME: SaveFormat = { game: "bowling", version: 1, maxLength: 1_000_000, Fault: BowlingError };
const MATCH: SaveFormat = { ...GAME, game: "bowling-match" };

/** A game or match as JSON text, for {@link deserialize} or {@link deserializeMatch}. */
export function serialize(state: Game | Match): string {
  if (!isMatch(state)) {
    const balls = replay(state).deliveries.map(({ ball }) => ball);
    return writeSave(GAME, { variant: state.variant }, balls);
  }
  const balls = ballsInOrder(state).map(({ side, ball, ahead }) => (ahead ? { side, ball } : ball));
  const bowlers = state.sides.map(({ name, bowlers }) =>
    bowlers.length === 1 && bowlers[0] === name ? name : { name, bowlers },
  );
  return writeSave(MATCH, { variant: state.variant, bowlers }, balls);
}

/** A saved action is a ball for whoever is up, or `{ side, ball }` for a side that is ahead. */
function act(match: Match, action: unknown): Match {
  if (!isRecord(action) || !("side" in action)) return roll(match, action as Ball);
  return changeGame(match, action.side, (game) => roll(game, action.ball as Ball));
}

/** Opens a saved game. Every ball is played through the rules again. */
export function deserialize(text: string): Game {
  return readSave(GAME, text, (options, balls) =>
    balls.reduce<Game>((game, ball) => roll(game, ball as Ball), createGame(options)),
  );
}

/** Opens a saved match. Every ball is played through the rules again. */
export function deserializeMatch(text: string): Match {
  return readSave(MATCH, text, (options, actions) =>
    actions.reduce<Match>(act, createMatch(options as unknown as MatchOptions)),
  );
}
