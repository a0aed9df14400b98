/**
 * Decides when tiles beat HashLife. Tiles cost the same for every waking tile at every generation,
 * and HashLife pays only for what it has not met before. Work is counted and not timed, in steps of
 * one tile, so that a run makes the same choices on any machine.
 */
import type { Survey } from "../hashlife/survey.ts";

/** What HashLife pays to work out a node, and for each call. */
const NODE_COST = 8;
const CALL_COST = 150;
/** What HashLife pays for a leaf that is new to it, which takes it up to `LEAF_GENERATIONS` on. */
const LEAF_COST = 18;
const LEAF_GENERATIONS = 16;
/** What it costs to survey a leaf, and to carry it to the tiles and back. */
const MOVING_COST = 30;
/** Less work than this does not pay for compiling and warming up the tiles. */
const MIN_DEBT = 200_000;
/** Fewer leaves than this may all differ without being chaos. */
const MIN_NOISE = 64;
/** The cells in a leaf of a fresh soup, at least. Machines and ash have fewer. */
const MIN_CROWD = 100;
/** In a shorter jump HashLife spends too much above the leaves, however often they repeat. */
const MIN_HASHED_JUMP = 32;
/** A longer jump is HashLife's alone: a machine that looks like chaos would never finish on tiles. */
export const MAX_TILED_JUMP = 2 ** 14;
/** After this much work on tiles HashLife gets a turn, in case of a period too long to be noticed. */
const TURN = 2 ** 24;
/** Tiles are left once less than this share of those awake hold anything new. */
const MIN_NOVELTY = 1 / 6;

/** The generations between looks at how much is new. The commonest periods divide it. */
export const SAMPLE_INTERVAL = 60;

export class Schedule {
  /** HashLife's work since the last review, and the generations that it came to. */
  #debt = 0;
  #generations = 0;
  #nextReview = MIN_DEBT;
  /** Rises each time that tiles are given up, so that changes of mind cost ever less of the whole. */
  #patience = 1;
  #isNew = true;
  #isMidJump = false;
  #novelty = 1;
  #tiled = 0;

  /** Notes cells that no work has told anything about. */
  loaded(): void {
    this.#isNew = true;
  }

  /** Notes a call of HashLife. */
  hashed(nodes: number, generations: number): void {
    this.#debt += CALL_COST + NODE_COST * nodes;
    this.#generations += generations;
    this.#isMidJump = generations === 0;
  }

  /** The leaves to move to tiles before a jump, if that is worth it. It seldom calls `survey`. */
  review(jump: number, maxLeaves: number, survey: () => Survey): number | undefined {
    const isNew = this.#isNew;
    this.#isNew = false;
    if (jump > MAX_TILED_JUMP) return undefined;
    if (!isNew && (this.#isMidJump || this.#debt < this.#nextReview)) return undefined;
    const { leaves, distinct, cells } = survey();
    const moving = Math.max(MIN_DEBT, MOVING_COST * Math.min(leaves, maxLeaves));
    // With nothing to go by, every distinct leaf is taken to stay new.
    const rate = isNew
      ? (distinct * LEAF_COST) / Math.min(jump, LEAF_GENERATIONS)
      : this.#debt / this.#generations;
    const isDue = isNew
      ? distinct >= MIN_NOISE && cells >= MIN_CROWD * leaves
      : this.#debt >= moving;
    const isBetter = leaves <= maxLeaves && rate > leaves;
    this.#nextReview = this.#patience * moving;
    if (isBetter && !isDue) return undefined;
    this.#debt = this.#generations = this.#tiled = 0;
    this.#novelty = 1;
    if (!isBetter) this.#nextReview = Math.max(this.#nextReview, 4 * MOVING_COST * distinct) * 4;
    return isBetter ? leaves : undefined;
  }

  /** Notes how many of the waking tiles held something new. */
  sampled(novel: number, awake: number): void {
    this.#novelty += (novel / awake - this.#novelty) / 2;
    this.#tiled += awake * SAMPLE_INTERVAL;
  }

  /** Whether the tiles repeat themselves enough for HashLife to take over a jump. */
  prefersHashLife(jump: number): boolean {
    const isDue = this.#novelty < MIN_NOVELTY || this.#tiled > this.#patience * TURN;
    return jump > MAX_TILED_JUMP || (jump >= MIN_HASHED_JUMP && isDue);
  }

  /** Notes that the tiles were given up. */
  left(): void {
    this.#patience *= 2;
    this.#nextReview *= 2;
  }
}
