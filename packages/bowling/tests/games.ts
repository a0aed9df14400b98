import fc from "fast-check";
import { expect } from "vitest";
import {
  ballChoices,
  BowlingError,
  createGame,
  isOver,
  roll,
  variantNames,
  variants,
} from "../src/index.ts";

export const SAMPLE = "X 7/ 9- X -8 8/ -6 X X X81";
export const misses = (frames) => Array(frames).fill("--").join(" ");
export const rolled = (balls, options = undefined) =>
  balls.reduce((game, ball) => roll(game, ball), createGame(options));

export function expectFault(work, code, message = /./) {
  let thrown;
  try {
    work();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(BowlingError);
  expect(thrown.code).toBe(code);
  expect(thrown.message).toMatch(message);
}

/** A legal next ball, chosen by a number: often a clearance, sometimes a foul or a leave. */
export function pickBall(game, choice) {
  const { keys, pins } = ballChoices(game);
  const kind = choice % 8;
  const rest = choice >> 3;
  if (kind < 2) return keys.at(-2).ball;
  if (kind < 5 && pins) {
    const standing = pins.filter((_, index) => (rest >> index) & 1);
    return kind === 2 && (variants[game.variant] ?? game.variant).foulPenalty
      ? { standing, foul: true }
      : { standing };
  }
  return keys[rest % keys.length].ball;
}

export const choices = (length) =>
  fc.array(fc.nat(2 ** 14), { minLength: length, maxLength: length });
export const anyVariant = fc.constantFrom(...variantNames);

export const anyHouseVariant = fc
  .record({
    pinValues: fc.oneof(
      fc.constantFrom(10, 10, 9, 3).map((count) => Array(count).fill(1)),
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 }),
    ),
    ballsPerFrame: fc.constantFrom(2, 3),
    spared: fc.nat(3),
    bonus: fc.constantFrom("next-balls", "own-frame"),
    foulPenalty: fc.constantFrom(0, 5),
  })
  .map(({ spared, ...rules }) => {
    const rack = rules.pinValues.reduce((sum, value) => sum + value);
    return { ...rules, strikeAt: Math.max(1, rack - spared) };
  });

export const finishedGame = (variant = anyVariant) =>
  fc
    .tuple(variant, choices(30))
    .map(([variant, picks]) =>
      picks.reduce(
        (game, choice) => (isOver(game) ? game : roll(game, pickBall(game, choice))),
        createGame({ variant }),
      ),
    );

export const anyGameOf = (variant) =>
  fc
    .tuple(finishedGame(variant), fc.nat(35))
    .map(([game, length]) => ({ ...game, balls: game.balls.slice(0, length) }));
