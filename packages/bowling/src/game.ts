import { isRecord, show } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { checkVariant, variantOf, type GameOptions, type VariantName } from "./variants.ts";

/** One game, finished or not. It is its balls: everything else is worked out from them. */
export interface Game {
  /** The kind of bowling. */
  readonly variant: VariantName;
  /** Every ball so far, in order. */
  readonly balls: readonly Ball[];
}

/** A game with no ball bowled. */
export function createGame(options?: GameOptions): Game {
  return { variant: variantOf(options), balls: [] };
}

/** Checks a game's shape. Its balls are checked as they are played. */
export function checkGame(game: unknown): Game {
  if (!isRecord(game) || !Array.isArray(game.balls) || game.variant === undefined) {
    throw new BowlingError("INVALID_ARGUMENT", `Expected a game, not ${show(game)}`);
  }
  checkVariant(game.variant);
  return game as unknown as Game;
}
