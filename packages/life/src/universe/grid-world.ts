import { Grid, sameCells } from "../board/grid.ts";
import { paintGrid } from "../board/paint.ts";
import { placePattern, treeOfGrid } from "../board/patterns.ts";
import type { View } from "../draw.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { Tree } from "../pattern/tree.ts";
import type { Bounds } from "../rule/bounds.ts";
import type { Rule } from "../rule/rule.ts";
import { checkFit, checkOnGrid, extentsOf, spans, type Extent } from "./extent.ts";
import { Repeats } from "./repeats.ts";
import type { World } from "./world.ts";

/** The generations between looks for a repeat. Most short periods divide it. */
const STRIDE = 240;
/** The cell updates in a few milliseconds. */
const SLICE = { simd: 1 << 29, js: 1 << 25 };

/** A bounded grid on a board's kernel. Under B0 it holds the true cells, as a board does. */
export class GridWorld implements World {
  readonly progress = 0;
  readonly #grid: Grid;
  readonly #bounds: Bounds;
  readonly #extents: readonly [Extent, Extent];
  readonly #repeats: Repeats;

  constructor(rule: Rule, bounds: Bounds, backend: unknown) {
    const grid = (this.#grid = new Grid(bounds, rule, backend));
    this.#bounds = bounds;
    this.#extents = extentsOf(bounds);
    let kept: Grid | undefined;
    this.#repeats = new Repeats(
      () => (kept = this.#copy(kept)),
      () => kept !== undefined && sameCells(grid, kept),
    );
  }

  get backend() {
    return this.#grid.backend;
  }

  population(): bigint {
    return BigInt(this.#grid.population());
  }

  get(x: bigint, y: bigint): boolean {
    const [across, down] = this.#extents;
    return spans(across, x) && spans(down, y) && this.#grid.get(...this.#onGrid(x, y)) === 1;
  }

  set(x: bigint, y: bigint, alive: boolean): void {
    checkOnGrid(this.#extents, x, y);
    this.#grid.set(...this.#onGrid(x, y), Number(alive));
    this.#repeats.forget();
  }

  place(pattern: Pattern, x: bigint, y: bigint): void {
    if (!pattern.bounds) return;
    const [across, down] = this.#extents;
    const [left, top] = checkFit(this.#extents, this.#grid.layout.wraps, pattern.bounds, x, y);
    placePattern(this.#grid, pattern, left - across.start, top - down.start);
    this.#repeats.forget();
  }

  clear(): void {
    this.#grid.words.fill(0);
    this.#repeats.forget();
  }

  advance(generations: bigint): bigint {
    const skipped = this.#repeats.skippable(generations);
    if (skipped > 0n) return skipped;
    const { width, height } = this.#bounds;
    const slice = Math.min(STRIDE, Math.ceil(SLICE[this.backend] / (width * height)));
    const length = generations < slice ? generations : BigInt(slice);
    this.#grid.step(Number(length));
    this.#repeats.passed(length, generations > 2 * STRIDE);
    return length;
  }

  toTree(): Tree {
    return treeOfGrid(this.#grid);
  }

  save(): () => void {
    const copy = this.#copy();
    return () => {
      this.#grid.copyFrom(copy);
      this.#repeats.forget();
    };
  }

  paint(view: View, left: bigint, top: bigint): void {
    const [x, y] = this.#onGrid(left, top);
    paintGrid(this.#grid, { ...view, x: x + view.x, y: y + view.y });
  }

  #copy(copy = new Grid(this.#bounds, this.#grid.rule, "js")): Grid {
    copy.copyFrom(this.#grid);
    return copy;
  }

  #onGrid(x: bigint, y: bigint): [x: number, y: number] {
    return [Number(x - this.#extents[0].start), Number(y - this.#extents[1].start)];
  }
}
