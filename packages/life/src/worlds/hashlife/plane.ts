import type { View } from "../../draw.ts";
import { LifeError } from "../../error.ts";
import { treeOf, type Pattern } from "../../pattern/pattern.ts";
import type { Tree } from "../../pattern/tree.ts";
import type { Rule } from "../../rule/rule.ts";
import { shareOf, type World, type WorldOptions } from "../world.ts";
import { startSpace } from "./backends/start.ts";
import { paintSquare } from "./paint.ts";
import { populationOf } from "./population.ts";
import { isAlive, MIN_LEVEL, overlaid, padded, shifted, trimmed, withCell } from "./geometry.ts";
import { UNKNOWN } from "./store/layout.ts";
import { Store, type Square } from "./store/store.ts";
import { exportTree, importTree } from "./trees.ts";

/** The deepest tree, as in a macrocell file. Work recurses by level, and this fits on the stack. */
const MAX_LEVELS = 1100;
const FIRST_LEG = 256n;

/** Half the side of a square of this level. */
export const radiusOf = (level: number): bigint => 1n << BigInt(level - 1);

const bitLength = (value: bigint) => (value < 0n ? ~value : value).toString(2).length;

/** The unbounded plane, as a quadtree that HashLife steps. */
export class Plane implements World {
  progress = 0;
  protected readonly store: Store;
  protected readonly rule: Rule;
  /** The cells. It and `#previous` are centred on `centre`, whatever their levels. */
  protected readonly root: Square;
  /** The live cells that are not in here are newborn. */
  readonly #previous: Square;
  /** The x and y of the cell just below and right of the middle. */
  protected centre: readonly [bigint, bigint] = [0n, 0n];
  /** The longest part of a watched jump that has been taken in one piece. */
  #leg = FIRST_LEG;

  constructor({ rule, backend, memoryLimit }: WorldOptions) {
    this.store = new Store(startSpace(rule, backend), rule.states, memoryLimit);
    this.rule = rule;
    this.root = this.store.hold(MIN_LEVEL);
    this.#previous = this.store.hold(MIN_LEVEL);
  }

  get backend() {
    return this.store.space.backend;
  }

  population(): bigint {
    return populationOf(this.store, this.root);
  }

  get(x: bigint, y: bigint): boolean {
    return isAlive(this.store, this.root, ...this.within(this.root.level, x, y));
  }

  set(x: bigint, y: bigint, alive: boolean): void {
    const { store } = this;
    const changed = (square: Square, isAliveNow: boolean) => {
      const { id, level } = padded(store, square, this.levelAround(x, y));
      return { id: withCell(store, { id, level }, ...this.within(level, x, y), isAliveNow), level };
    };
    store.transact(() => {
      const previous = this.get(x, y) ? this.#previous : changed(this.#previous, false);
      this.commit(changed(this.root, alive), previous);
    });
  }

  place(pattern: Pattern, x: bigint, y: bigint): void {
    const tree = treeOf(pattern);
    if (tree.root === 0) return;

    this.#checkLevel(Math.max(bitLength(x), bitLength(y)) + 1);
    if (this.root.id === 0) this.load(tree, x, y);
    else this.store.transact(() => this.commit(this.merged(this.root, this.imported(tree, x, y))));
  }

  clear(): void {
    this.root.id = this.#previous.id = 0;
  }

  /** Replaces all cells. The quadtree is aligned with the tree's, so that repeats stay repeats. */
  load(tree: Tree, x = 0n, y = 0n, previous?: Tree): void {
    const { centre } = this;
    const radius = radiusOf(tree.level);
    this.centre = [x + tree.left + radius, y + tree.top + radius];
    try {
      this.store.transact(() => {
        const before = previous ? this.imported(previous, x, y) : { id: 0, level: MIN_LEVEL };
        this.commit(this.imported(tree, x, y), before);
      });
    } catch (error) {
      this.centre = centre;
      throw error;
    }
  }

  advance(generations: bigint, from: bigint, isWatched: boolean): bigint {
    const leg = isWatched ? this.#nextLeg(generations) : generations;
    const length = this.jumpLength(leg, from);
    const done = this.store.transact(() => {
      const result = this.jumped(this.root, length, from);
      if (!result) return 0n;
      this.commit(result, length === 1n ? this.root : result);
      return length;
    }, true);
    if (done === leg && leg < generations) this.#leg *= 2n;
    this.progress = done > 0n ? 0 : shareOf(length, generations) * this.store.progress;
    return done;
  }

  toTree(square = this.root): Tree {
    const radius = radiusOf(square.level);
    return exportTree(this.store, square, this.centre[0] - radius, this.centre[1] - radius);
  }

  save(): () => void {
    const tree = this.toTree();
    const previous = this.#previous.id === this.root.id ? tree : this.toTree(this.#previous);
    return () => this.load(tree, 0n, 0n, previous);
  }

  paint(view: View, left: bigint, top: bigint): void {
    const { store, root } = this;
    const level = Math.max(root.level, this.#previous.level);
    const [now, before] = store.transact(
      () => [padded(store, root, level), padded(store, this.#previous, level)] as const,
    );
    paintSquare(store, now, before.id, view, ...this.within(level, left, top));
  }

  /** Remembered results start at even generations, so a blinking background takes odd ones singly. */
  protected jumpLength(generations: bigint, from: bigint): bigint {
    if (this.#backgroundAt(0n) === this.#backgroundAt(1n)) return generations;
    return from & 1n || generations === 1n ? 1n : generations & -2n;
  }

  /** A square's cells so many generations on, or `undefined` if there is more work to do. */
  protected jumped(square: Square, generations: bigint, from: bigint): Square | undefined {
    const { store } = this;
    const cells = trimmed(store, square);
    // The result is the middle half, and the cells must not be able to leave it.
    const level = Math.max(cells.level + 2, bitLength(generations) + 3);
    const start = padded(store, cells, this.#checkLevel(level));
    const id = store.advance(
      start,
      generations,
      this.#backgroundAt(from),
      this.#backgroundAt(from + 1n),
    );
    return id === UNKNOWN ? undefined : { id, level: level - 1 };
  }

  /** Ends a transaction. */
  protected commit(root: Square, previous = this.#previous): void {
    const cells = trimmed(this.store, root);
    const before = previous === root ? cells : trimmed(this.store, previous);
    [this.#previous.id, this.#previous.level] = [before.id, before.level];
    [this.root.id, this.root.level] = [cells.id, cells.level];
  }

  /** A tree's cells, moved by `x`, `y`, as a square about the centre. */
  protected imported(tree: Tree, x: bigint, y: bigint): Square {
    const { store } = this;
    if (tree.root === 0) return { id: 0, level: MIN_LEVEL };
    const radius = radiusOf(tree.level);
    const [left, top] = [x + tree.left, y + tree.top];
    const level = Math.max(
      this.levelAround(left, top),
      this.levelAround(left + 2n * radius - 1n, top + 2n * radius - 1n),
    );
    let id = importTree(store, tree);
    for (let size = tree.level; size < level; size++) id = store.join(id, 0, 0, 0);
    const [across, down] = this.within(level, left, top);
    id = shifted(store, { id, level }, 1, across);
    return { id: shifted(store, { id, level }, 2, down), level };
  }

  protected merged(under: Square, over: Square): Square {
    const { store } = this;
    const level = Math.max(under.level, over.level);
    return {
      id: overlaid(store, padded(store, under, level).id, padded(store, over, level).id, level),
      level,
    };
  }

  /** A cell's position counted from the top left of the square of this level. */
  protected within(level: number, x: bigint, y: bigint): [x: bigint, y: bigint] {
    const radius = radiusOf(level);
    return [x - this.centre[0] + radius, y - this.centre[1] + radius];
  }

  /** The level of the smallest square that holds a cell. */
  protected levelAround(x: bigint, y: bigint): number {
    const bits = Math.max(bitLength(x - this.centre[0]), bitLength(y - this.centre[1]));
    return this.#checkLevel(Math.max(bits + 1, MIN_LEVEL));
  }

  /**
   * HashLife has nothing to show until a jump is complete, so a watched one goes in legs that double.
   * That costs almost nothing, and cancelling loses no more than half of it.
   */
  #nextLeg(left: bigint): bigint {
    if (left <= 2n * this.#leg) return left;
    return left % this.#leg || this.#leg;
  }

  #checkLevel(level: number): number {
    if (level <= MAX_LEVELS) return level;
    const message = `A universe's cells must lie within 2^${MAX_LEVELS - 4} of each other and of where they began`;
    throw new LifeError("LIMIT_EXCEEDED", message);
  }

  /** Under B0, as in Golly: empty space is always alive with S8, and else at odd generations. */
  #backgroundAt(generation: bigint): number {
    const { table } = this.rule;
    return table[0] && (table[511] || generation & 1n) ? 1 : 0;
  }
}
