import { readSave, writeSave, type SaveFormat } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { createGame, type Game } from "./game.ts";
import { ballsInOrder, createMatch, isMatch, type Match, type MatchOptions } from "./match.ts";
import { roll } from "./play.ts";
import { replay } from "./replay.ts";

const GAME: SaveFormat = { game: "bowling", version: 1, maxLength: 1_000_000, Fault: BowlingError };
const MATCH: SaveFormat = {
  game: "bowling-match",
  version: 1,
  maxLength: 1_000_000,
  Fault: BowlingError,
};

/** A game or match as JSON text, for {@link deserialize} or {@link deserializeMatch}. */
export function serialize(state: Game | Match): string {
  if (!isMatch(state)) {
    const balls = replay(state).deliveries.map(({ ball }) => ball);
    return writeSave(GAME, { variant: state.variant }, balls);
  }
  const balls = ballsInOrder(state).map(({ ball }) => ball);
  const bowlers = state.sides.map(({ name, bowlers }) =>
    bowlers.length === 1 && bowlers[0] === name ? name : { name, bowlers },
  );
  return writeSave(MATCH, { variant: state.variant, bowlers }, balls);
}

function rollAll<State extends Game | Match>(start: State, balls: readonly unknown[]): State {
  return balls.reduce<State>((state, ball) => roll(state, ball as Ball), start);
}

/** Opens a saved game. Every ball is played through the rules again. */
export function deserialize(text: string): Game {
  return readSave(GAME, text, (options, balls) => rollAll(createGame(options), balls));
}

/** Opens a saved match. Every ball is played through the rules again. */
export function deserializeMatch(text: string): Match {
  return readSave(MATCH, text, (options, balls) =>
    rollAll(createMatch(options as unknown as MatchOptions), balls),
  );
}
