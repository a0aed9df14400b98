import type { View } from "../../draw.ts";
import type { Bounds } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import type { Tree } from "../../pattern/tree.ts";
import type { CircuitRule } from "../../rule/rule.ts";
import { Plane, radiusOf, type Saved } from "../hashlife/plane.ts";
import { surveyOf, type Survey } from "../hashlife/survey.ts";
import { MAX_MEMORY, type Jump, type WorldOptions } from "../world.ts";
import { Mirror, TILED_LEVEL } from "./mirror.ts";
import { MAX_TILED_JUMP, SAMPLE_INTERVAL, Schedule } from "./schedule.ts";
import { Tiles, tilesWithin } from "./tiles.ts";

/** The tiles' share of the memory. The rest can hold their cells as a quadtree, however they lie. */
const TILE_SHARE = 1 / 8;
/** Fewer tiles than this are not worth having. */
const MIN_TILES = 128;
/** The steps of a tile in a few milliseconds. */
const SLICE = { simd: 1 << 16, js: 1 << 13 };
/** A generation costs as much as this many tiles, however few are awake. */
const GENERATION_COST = 2;

/**
 * The unbounded plane, stepped by sparse tiles while they are the quicker, and else by HashLife.
 * All but stepping and counting is done on the quadtree, which catches up with the tiles when it is
 * needed. The tiles catch up with its edits at their next step.
 */
export class TiledPlane extends Plane {
  declare protected readonly rule: CircuitRule;
  readonly #tileBytes: number;
  readonly #maxTiles: number;
  readonly #schedule = new Schedule();
  #mirror: Mirror | undefined;
  #tiles: Tiles | undefined;
  /** The tiles, while they are ahead of the quadtree. */
  #ahead: Tiles | undefined;
  #phase = 0;
  /** Whether the other phase tells which cells are newborn. */
  #hasAges = false;
  #untilSample = 0;
  #hasStalled = false;

  constructor(options: WorldOptions<CircuitRule>) {
    super(options);
    this.#tileBytes = (options.memoryLimit ?? MAX_MEMORY) * TILE_SHARE;
    this.#maxTiles = tilesWithin(this.#tileBytes, options.rule.states);
  }

  override population(): bigint {
    return this.#ahead ? BigInt(this.#ahead.core.count(this.#phase)) : super.population();
  }

  override bounds(): Bounds | undefined {
    this.#catchUp();
    return super.bounds();
  }

  override get(x: bigint, y: bigint): boolean {
    if (!this.#ahead) return super.get(x, y);
    const [across, down] = [Number(x - this.centre[0]), Number(y - this.centre[1])];
    const isNear = Math.max(Math.abs(across), Math.abs(down)) <= radiusOf(TILED_LEVEL);
    return isNear && this.#ahead.isAlive(across, down, this.#phase);
  }

  override set(x: bigint, y: bigint, state: number): void {
    this.#catchUp();
    super.set(x, y, state);
  }

  override place(pattern: Pattern, x: bigint, y: bigint): void {
    this.#catchUp();
    // What is placed may need all the memory.
    if (pattern.population > this.#maxTiles) this.#leaveTiles();
    super.place(pattern, x, y);
  }

  override clear(): void {
    this.#ahead = undefined;
    this.#leaveTiles();
    super.clear();
  }

  override load(tree: Tree, x?: bigint, y?: bigint, previous?: Tree): void {
    this.#leaveTiles();
    super.load(tree, x, y, previous);
    this.#schedule.loaded();
  }

  override toTree(): Tree {
    this.#catchUp();
    return super.toTree();
  }

  override save(): () => void {
    this.#catchUp();
    return super.save();
  }

  override paint(view: View, left: bigint, top: bigint): void {
    this.#catchUp();
    super.paint(view, left, top);
  }

  override advance(generations: bigint, from: bigint, jump: Jump): bigint {
    const length = Number(generations);
    const tiles = this.#tilesFor(length, from);
    if (tiles) return this.#stepTiles(tiles, generations, jump);

    // Chaos may break out on the way, so a jump that is not soon done goes in legs.
    const isReviewed = this.#maxTiles >= MIN_TILES && length <= MAX_TILED_JUMP;
    const isWatched = jump.isWatched || (isReviewed && this.#hasStalled);
    const { work } = this.store;
    const done = super.advance(generations, from, { ...jump, isWatched });
    this.#schedule.hashed(this.store.work - work, Number(done));
    this.#hasStalled = done < generations;
    return done;
  }

  protected override restore(saved: Saved): void {
    // The tiles hold nothing that is wanted now, but may well be like what is.
    if (saved.trees) this.#catchUp();
    this.#ahead = undefined;
    super.restore(saved);
  }

  /** The tiles that are to take a jump, with the present cells in `#phase`. */
  #tilesFor(length: number, from: bigint): Tiles | undefined {
    if (this.#tiles && this.#schedule.prefersHashLife(length)) this.#giveUpTiles();
    if (this.#ahead) return this.#ahead;
    this.#tiles ??= this.#enterTiles(length);
    this.#phase = Number(from & 1n);
    if (this.#tiles && !this.#mirror?.write(this.#tiles, this.#phase, this.root))
      this.#leaveTiles();
    return this.#tiles;
  }

  #stepTiles(tiles: Tiles, generations: bigint, { isSingle }: Jump): bigint {
    const { core } = tiles;
    const [even, odd] = this.rule.backgrounds;
    const most = Number(generations);
    this.#ahead = tiles;
    this.#hasAges = isSingle;
    this.progress = 0;
    let done = 0;
    for (let fuel = SLICE[this.backend], resting = 0; done < most && fuel > 0;) {
      const phase = this.#phase;
      const isSampled = --this.#untilSample < 0 && !isSingle;
      const novel = isSampled ? core.countNovel(phase) : 0;
      const awake = phase ? core.step(1, -odd, -even) : core.step(0, -even, -odd);
      this.#phase ^= 1;
      done++;
      fuel -= awake + GENERATION_COST;
      if (isSampled && awake > 0) {
        this.#schedule.sampled(novel, awake);
        this.#untilSample = SAMPLE_INTERVAL - 1;
        if (this.#schedule.prefersHashLife(most - done)) break;
      }
      if (tiles.hasOverflowed) {
        this.#mirror?.forget();
        if (!tiles.makeRoom()) this.#giveUpTiles();
        break;
      }
      resting = awake === 0 ? resting + 1 : 0;
      if (resting === 2) return generations - ((generations - BigInt(done)) & 1n);
    }
    return BigInt(done);
  }

  #enterTiles(length: number): Tiles | undefined {
    if (this.#maxTiles < MIN_TILES) return undefined;
    const leaves = this.#schedule.review(length, this.#maxTiles / 2, () => this.#survey());
    if (leaves === undefined) return undefined;
    // Cells that lie together but far out come within reach when the quadtree is centred on them.
    if (this.root.level > TILED_LEVEL) {
      const tree = this.toTree();
      if (tree.level < TILED_LEVEL) super.load(tree);
    }
    if (this.root.level <= TILED_LEVEL && this.store.setAside(this.#tileBytes)) {
      const tiles = new Tiles(this.rule, this.backend, this.#maxTiles);
      this.#mirror ??= new Mirror(this.store);
      if (tiles.makeRoom(leaves)) return tiles;
    }
    this.#giveUpTiles();
    return undefined;
  }

  #survey(): Survey {
    return surveyOf(this.store, this.root, this.#maxTiles);
  }

  #giveUpTiles(): void {
    this.#leaveTiles();
    this.#schedule.left();
  }

  #leaveTiles(): void {
    this.#catchUp();
    this.#tiles = undefined;
    this.#mirror?.forget();
    this.store.setAside(0);
  }

  #catchUp(): void {
    const [tiles, mirror] = [this.#ahead, this.#mirror];
    if (!tiles || !mirror) return;
    super.clear();
    const now = mirror.read(tiles, this.#phase);
    this.commit(now, this.#hasAges ? mirror.read(tiles, this.#phase ^ 1) : now);
    this.#ahead = undefined;
  }
}
