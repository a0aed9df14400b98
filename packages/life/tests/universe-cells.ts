/** Cells to start universes from. */
import fc from "fast-check";
import { createBoard, seededRandom, withRule } from "../src/index.ts";
import { parseRule } from "../src/rule/parse.ts";
import { patternOf } from "./pattern-cells.ts";
import type { Cell } from "./reference.ts";

export const backends = ["simd", "js"] as const;

export const GLIDER = "bo$2bo$3o!";
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** A share of the usual number of runs, for a slow property. */
export const runs = (share) => ({
  numRuns: Math.ceil((fc.readConfigureGlobal().numRuns ?? 100) * share),
});

export const inReadingOrder = (cells) => cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx);

/** Distinct cells in a rectangle, in any state up to 9. */
export const cellsWithin = (left, top, width, height, most = 60) =>
  fc.uniqueArray(
    fc.tuple(
      fc.noBias(fc.integer({ min: left, max: left + width - 1 })),
      fc.noBias(fc.integer({ min: top, max: top + height - 1 })),
      fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 9 })),
    ),
    { selector: ([x, y]) => `${x},${y}`, maxLength: Math.min(most, width * height), size: "max" },
  );

/** A pattern of these cells, with their states folded into those that the rule has. */
export function patternUnder(cells: Cell[], rule: string) {
  const { states } = parseRule(rule);
  return patternOf(
    cells.map(([x, y, state]) => [x, y, 1 + ((state - 1) % (states - 1))]),
    rule,
  );
}

export function soup(size, rule = "B3/S23") {
  const board = createBoard({ width: size, height: size });
  board.randomize({ density: 0.35, random: seededRandom(size) });
  return withRule(board.toPattern(), rule);
}
