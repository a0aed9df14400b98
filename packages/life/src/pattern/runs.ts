import { stretchesOf } from "./rows.ts";
import { occupiedRow, stateAt, type Tree } from "./tree.ts";

/** Visits each longest run of cells in one state other than dead, in reading order. */
export function forEachRun(
  tree: Tree,
  visit: (x: number, y: number, length: number, state: number) => void,
): void {
  let [runX, runY, runLength, runState] = [0, 0, 0, 0];
  for (const { x, y, leaf, row } of stretchesOf(tree)) {
    for (let bits = occupiedRow(tree, leaf, row); bits !== 0;) {
      const column = 31 - Math.clz32(bits & -bits);
      // With one plane, adding the lowest bit carries through its whole run.
      const rest = bits & (tree.planes === 1 ? bits + (1 << column) : bits - 1);
      const length = 32 - Math.clz32(bits ^ rest) - column;
      bits = rest;
      const state = tree.planes === 1 ? 1 : stateAt(tree, leaf, column, row);
      if (state !== runState || y !== runY || x + column !== runX + runLength) {
        if (runLength > 0) visit(runX, runY, runLength, runState);
        runX = x + column;
        runY = y;
        runLength = 0;
        runState = state;
      }
      runLength += length;
    }
  }
  if (runLength > 0) visit(runX, runY, runLength, runState);
}
