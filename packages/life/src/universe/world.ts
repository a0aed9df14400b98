import type { View } from "../draw.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Tree } from "../pattern/tree.ts";
import type { Backend } from "../wasm/backend.ts";

/** Where a universe keeps its cells: a quadtree, or a board's grid. Arguments are already checked. */
export interface World {
  readonly backend: Backend;
  /** How far the last `advance` had come if it finished nothing, from 0 to 1. */
  readonly progress: number;
  population(): bigint;
  get(x: bigint, y: bigint): boolean;
  set(x: bigint, y: bigint, alive: boolean): void;
  /** Adds a pattern that has the world's states, with its (0, 0) at `x`, `y`. */
  place(pattern: Pattern, x: bigint, y: bigint): void;
  /**
   * Works for a few milliseconds towards a jump from generation `from`, and returns how many of its
   * generations are now done. Even after 0, another call for the same jump has less left to do.
   */
  advance(generations: bigint, from: bigint): bigint;
  clear(): void;
  toTree(): Tree;
  /** Copies the cells and their ages. The result puts them back. */
  save(): () => void;
  /** Draws a view whose `x` and `y` are counted from the cell at `left`, `top`. */
  paint(view: View, left: bigint, top: bigint): void;
}
