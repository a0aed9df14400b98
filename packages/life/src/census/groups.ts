/* eslint-disable @typescript-eslint/no-non-null-assertion -- indexes stay within their lists */
import { packCell } from "../analysis/shape.ts";
import { Sets } from "./sets.ts";

/** Cells further apart than this share no neighbour. */
export const REACH = 2;

/**
 * Sorts a field's trace into the groups that never came within reach of each other, and gives the
 * cells that each began with. It is one sweep, with a cursor in each of the rows within reach.
 */
export function groupsOf(trace: Float64Array): number[][] {
  const sets = new Sets(trace.length);
  const [row, sideways] = [packCell(0, 1), packCell(REACH, 0, 1)];
  for (let rows = 0; rows <= REACH; rows++) {
    for (let index = 0, cursor = 0; index < trace.length; index++) {
      const above = trace[index]! - rows * row;
      while (trace[cursor]! < above - sideways) cursor++;
      for (let near = cursor; near < index && trace[near]! <= above + sideways; near++) {
        sets.join(index, near);
      }
    }
  }
  const groups = new Map<number, number[]>();
  for (let index = 0; index < trace.length; index++) {
    const cell = trace[index]!;
    if ((cell & 1) === 0) continue;
    const set = sets.find(index);
    if (!groups.get(set)?.push(cell)) groups.set(set, [cell]);
  }
  return [...groups.values()];
}
