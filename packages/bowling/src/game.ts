import { isRecord, show } from "@parlour/kit";
import type { Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { anyVariantOf, checkAnyVariant } from "./house-variant.ts";
import type { GameOptions, Variant, VariantName } from "./variants.ts";

/**
 * One game, finished or not. It is its balls: everything else is worked out from them.
 * A `Game` is of a built-in variant, and a `Game<Variant>` may be of a house variant.
 */
export interface Game<House extends Variant = never> {
  /** The kind of bowling: its name, or the rules of a house variant. */
  readonly variant: VariantName | House;
  /** Every ball so far, in order. */
  readonly balls: readonly Ball[];
}

/** A game with no ball bowled. */
export function createGame(options?: GameOptions): Game;
/** The same for a variant that may be a house variant. */
export function createGame(options?: GameOptions<Variant>): Game<Variant>;
/** The first form again, since `ReturnType` and callbacks see only the last. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- Repeated on purpose.
export function createGame(options?: GameOptions): Game;
export function createGame(options?: GameOptions<Variant>): Game<Variant> {
  return { variant: anyVariantOf(options), balls: [] };
}

/** Checks a game's shape. Its balls are checked as they are played. */
export function checkGame(game: unknown): Game<Variant> {
  if (!isRecord(game) || !Array.isArray(game.balls) || game.variant === undefined) {
    throw new BowlingError("INVALID_ARGUMENT", `Expected a game, not ${show(game)}`);
  }
  return { variant: checkAnyVariant(game.variant), balls: game.balls as Ball[] };
}
