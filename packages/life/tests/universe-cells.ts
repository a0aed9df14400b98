/** Carries plain lists of cells into and out of universes, to compare them with the reference. */
import fc from "fast-check";
import { parsePattern } from "../src/index.ts";
import { treeOf } from "../src/pattern/pattern.ts";
import { forEachLeaf, stateAt } from "../src/pattern/tree.ts";
import { parseRule } from "../src/rule/rule.ts";
import type { Cell } from "./reference.ts";

export const backends = ["simd", "js"] as const;

export const inReadingOrder = (cells: Cell[]) =>
  cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx);

/** Distinct cells in a rectangle, in any state up to 9. `patternOf` folds those into a rule's. */
export const cellsWithin = (left, top, width, height, most = 60) =>
  fc.uniqueArray(
    fc.tuple(
      fc.noBias(fc.integer({ min: left, max: left + width - 1 })),
      fc.noBias(fc.integer({ min: top, max: top + height - 1 })),
      fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 9 })),
    ),
    { selector: ([x, y]) => `${x},${y}`, maxLength: Math.min(most, width * height), size: "max" },
  );

export function patternOf(cells: Cell[], rule: string) {
  const { states } = parseRule(rule);
  const left = Math.min(...cells.map(([x]) => x), 0);
  const top = Math.min(...cells.map(([, y]) => y), 0);
  const rows = [];
  for (const [x, y, state] of cells) {
    (rows[y - top] ??= [])[x - left] = "ABCDEFGHI"[(state - 1) % (states - 1)];
  }
  const body = Array.from(rows, (row = []) => Array.from(row, (cell = ".") => cell).join(""));
  return parsePattern(
    `#CXRLE Pos=${left},${top}\nx = 0, y = 0, rule = ${rule}\n${body.join("$")}!`,
  );
}

export function cellsOf(pattern): Cell[] {
  const tree = treeOf(pattern);
  const cells = [];
  forEachLeaf(tree, (leaf, left, top) => {
    for (let at = 0; at < 256; at++) {
      const [x, y] = [at & 15, at >> 4];
      const state = stateAt(tree, leaf, x, y);
      if (state) cells.push([Number(tree.left) + left + x, Number(tree.top) + top + y, state]);
    }
  });
  return inReadingOrder(cells);
}
