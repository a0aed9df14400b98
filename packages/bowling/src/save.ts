import { isRecord, readSave, writeSave, type SaveFormat } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { anyVariantOf, checkAnyVariant } from "./house-variant.ts";
import { createLane, FRAMES } from "./lane.ts";
import { isLeague, serializeLeague, type League } from "./league/season/league.ts";
import { atSide, ballsInOrder, createMatch, isMatch, matchOver } from "./match.ts";
import type { Match, MatchOptions } from "./match.ts";
import { deliverBallOrMark } from "./notation.ts";
import { replay } from "./replay.ts";
import type { Variant } from "./variants.ts";

const GAME: SaveFormat = { game: "bowling", version: 1, maxLength: 1_000_000, Fault: BowlingError };
const MATCH: SaveFormat = { ...GAME, game: "bowling-match" };

/**
 * A game or match as JSON text, for `deserialize`, or a league, for `deserializeLeague`. A house
 * variant's rules are saved with it.
 */
export function serialize(state: Game<Variant> | Match<Variant> | League): string {
  if (isLeague(state)) return serializeLeague(state);
  if (!isMatch(state)) {
    const { variant, deliveries } = replay(state);
    const balls = deliveries.map(({ ball }) => ball);
    return writeSave(GAME, { variant }, balls);
  }
  const balls = ballsInOrder(state).map(({ side, ball, ahead }) => (ahead ? { side, ball } : ball));
  const bowlers = state.sides.map(({ name, bowlers }) =>
    bowlers.length === 1 && bowlers[0] === name ? name : { name, bowlers },
  );
  return writeSave(MATCH, { variant: checkAnyVariant(state.variant), bowlers }, balls);
}

/**
 * Opens a saved game or match, whichever the text holds. `State` is what you expect it to be, and
 * is not checked: only a match has `sides`.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows what it saved.
export function deserialize<State extends Game<Variant> | Match<Variant> = Game>(
  text: string,
): State;
/** Opens a save. Every ball is played through the rules again. */
export function deserialize(text: string): Game;
export function deserialize(text: string): Game<Variant> | Match<Variant> {
  if (holdsMatch(text)) return deserializeMatch(text);
  return readSave(GAME, text, (options, actions) => {
    const variant = anyVariantOf(options);
    const lane = createLane(variant);
    return { variant, balls: actions.map((ball) => deliverBallOrMark(lane, ball).ball) };
  });
}

/** No game's save can hold this text, since its only strings are keys, marks and rules. */
function holdsMatch(text: unknown): boolean {
  return typeof text === "string" && text.includes(JSON.stringify(MATCH.game));
}

/** Opens a saved match, and refuses a lone game. Every ball is played through the rules again. */
export function deserializeMatch(text: string): Match {
  return readSave(MATCH, text, (options, actions) =>
    playActions(createMatch(options as unknown as MatchOptions), actions),
  );
}

/** A saved action is a ball for whoever is up, or `{ side, ball }` for a side that is ahead. */
function playActions({ variant, sides }: Match, actions: readonly unknown[]): Match {
  const lines = sides.map((side) => ({ side, lane: createLane(variant), balls: [] as Ball[] }));
  // Counts the frames of all sides in the order of play. It only moves on, so loading is linear.
  let turn = 0;
  const lineToBowl = () => {
    for (; turn < FRAMES * lines.length; turn++) {
      const line = atSide(lines, turn % lines.length);
      if (line.lane.frame === 1 + Math.floor(turn / lines.length)) return line;
    }
    throw matchOver();
  };
  for (const action of actions) {
    const isAhead = isRecord(action) && "side" in action;
    const { lane, balls } = isAhead ? atSide(lines, action.side) : lineToBowl();
    balls.push(deliverBallOrMark(lane, isAhead ? action.ball : action).ball);
  }
  return {
    variant,
    sides: lines.map(({ side, balls }) => ({ ...side, game: { variant, balls } })),
  };
}
