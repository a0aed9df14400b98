/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS } from "./past.ts";
import type { Replies } from "./replies.ts";

/** An expert's weight, by its log odds behind the leader in steps of 1/32. Past the end it is 0. */
const STEPS = 32;
const WEIGHTS = Float64Array.from({ length: 7 * STEPS }, (_, step) => Math.exp(-step / STEPS));

/** How a panel weighs its experts' records. */
export interface Memory {
  /** The share of a score that survives a round. */
  readonly keep: number;
  /** The log odds that a point of score is worth. */
  readonly trust: number;
  /** The share of a good score that survives a miss. */
  readonly mercy?: number;
}

/** The points of an expert on `anchor` who `expects` one relation, when the throw has another. */
type Scoring = (replies: Replies, anchor: number, expects: number, actual: number) => number;

/**
 * Weighs hunches by their record. A hunch names a weapon and is read by three experts, who expect a
 * throw that loses to it, is it, or beats it. That covers any depth of second-guessing.
 */
export class Panel {
  /** The chance of each weapon, as of the last `vote`. It sums to less than 1 if experts abstain. */
  readonly spread: Float64Array;
  readonly #replies: Replies;
  readonly #memory: Memory;
  /** At `(anchor * RELATIONS + actual) * RELATIONS + expects`. */
  readonly #points: Float64Array;
  readonly #votes: Float64Array;
  #scores = new Float64Array(0);
  #most = 0;

  constructor(replies: Replies, memory: Memory, scoring: Scoring) {
    const { size } = replies.book;
    this.#replies = replies;
    this.#memory = memory;
    this.spread = new Float64Array(size);
    this.#votes = new Float64Array(size * RELATIONS);
    this.#points = Float64Array.from({ length: size * RELATIONS ** 2 }, (_, cell) =>
      scoring(
        replies,
        Math.floor(cell / RELATIONS ** 2),
        cell % RELATIONS,
        Math.floor(cell / RELATIONS) % RELATIONS,
      ),
    );
  }

  vote(hunches: readonly number[]): Float64Array {
    if (this.#scores.length === 0) this.#scores = new Float64Array(hunches.length * RELATIONS);
    const scores = this.#scores;
    const votes = this.#votes.fill(0);
    const scale = this.#memory.trust * STEPS;
    const most = this.#most;
    let total = Number.MIN_VALUE;
    for (let hunch = 0, expert = 0; hunch < hunches.length; hunch++) {
      const anchor = hunches[hunch]!;
      for (let expects = 0; expects < RELATIONS; expects++) {
        const behind = (most - scores[expert++]!) * scale;
        if (behind >= WEIGHTS.length) continue;
        const weight = WEIGHTS[behind | 0]!;
        total += weight;
        if (anchor !== NONE) votes[anchor * RELATIONS + expects]! += weight;
      }
    }
    for (let cell = 0; cell < votes.length; cell++) votes[cell]! /= total;
    this.#replies.shareOut(votes, this.spread);
    return this.spread;
  }

  /** Scores the hunches that were last voted on. */
  learn(hunches: readonly number[], thrown: number): void {
    const scores = this.#scores;
    const points = this.#points;
    const { book } = this.#replies;
    const { keep, mercy = 1 } = this.#memory;
    let most = 0;
    for (let hunch = 0, expert = 0; hunch < hunches.length; hunch++) {
      const anchor = hunches[hunch]!;
      const actual = anchor === NONE ? NONE : relation(book, thrown, anchor);
      const row = (anchor * RELATIONS + actual) * RELATIONS;
      for (let expects = 0; expects < RELATIONS; expects++, expert++) {
        let score = scores[expert]! * keep;
        if (anchor !== NONE) {
          score += points[row + expects]!;
          if (mercy < 1 && expects !== actual && score > 0) score *= mercy;
        }
        scores[expert] = score;
        if (score > most) most = score;
      }
    }
    this.#most = most;
  }
}

/**
 * Scores a hit by how unlikely it was, and averages zero against a random player. In the classic
 * game a hit is 1, and the two kinds of miss are -0.5 - `tilt` and -0.5 + `tilt`: the first when
 * the throw is one relation further up than expected.
 */
export const bySurprise =
  (tilt: number): Scoring =>
  ({ kin, book }, anchor, expects, actual) => {
    const kinAt = (steps: number) => kin[anchor * RELATIONS + ((expects + steps) % RELATIONS)]!;
    const miss = (actual - expects + RELATIONS) % RELATIONS;
    if (kinAt(0) === 0 || kinAt(miss) === 0) return -1;
    const chance = kinAt(0) / book.size;
    const points = (Number(miss === 0) - chance) * 0.75 * Math.log2(1 + 1 / chance);
    if (miss === 0) return points;
    return points + ((miss === 1 ? -tilt : tilt) * Math.min(kinAt(1), kinAt(2))) / kinAt(miss);
  };
