/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS } from "./history.ts";
import type { Responses } from "./responses.ts";

/** An expert's weight, by its log odds behind the leader in steps of 1/32. Past the end it is 0. */
const STEPS = 32;
const WEIGHTS = Float64Array.from({ length: 7 * STEPS }, (_, step) => Math.exp(-step / STEPS));

/** How an ensemble weighs its experts' records. */
export interface Memory {
  /** The share of a score that survives a round. */
  readonly decay: number;
  /** The log odds that a point of score is worth. */
  readonly learningRate: number;
  /** The share of a good score that survives a miss. */
  readonly keptOnMiss?: number;
}

/**
 * The points of an expert on `anchor` who `expects` one relation, when the throw has the `actual`
 * one. A hit scores by how unlikely it was, and the average against a random player is zero. In the
 * classic game a hit is 1, and the two kinds of miss are -0.5 - `tilt` and -0.5 + `tilt`: the first
 * when the throw is one relation further up than expected.
 */
function pointsFor(
  { relationCounts, book }: Responses,
  tilt: number,
  anchor: number,
  expects: number,
  actual: number,
): number {
  const countAt = (steps: number) =>
    relationCounts[anchor * RELATIONS + ((expects + steps) % RELATIONS)]!;
  const miss = (actual - expects + RELATIONS) % RELATIONS;
  if (countAt(0) === 0 || countAt(miss) === 0) return -1;
  const chance = countAt(0) / book.size;
  const points = (Number(miss === 0) - chance) * 0.75 * Math.log2(1 + 1 / chance);
  if (miss === 0) return points;
  return points + ((miss === 1 ? -tilt : tilt) * Math.min(countAt(1), countAt(2))) / countAt(miss);
}

/**
 * Weighs predictions by their record. Each names a weapon and is read by three experts, who expect a
 * throw that loses to it, is it, or beats it. That covers any depth of second-guessing.
 */
export function createEnsemble(responses: Responses, memory: Memory, tilt: number) {
  const { book } = responses;
  const { decay, learningRate, keptOnMiss = 1 } = memory;
  const distribution = new Float64Array(book.size);
  const votes = new Float64Array(book.size * RELATIONS);
  /** At `(anchor * RELATIONS + actual) * RELATIONS + expects`. */
  const points = Float64Array.from({ length: book.size * RELATIONS ** 2 }, (_, cell) => {
    const anchor = Math.floor(cell / RELATIONS ** 2);
    const actual = Math.floor(cell / RELATIONS) % RELATIONS;
    return pointsFor(responses, tilt, anchor, cell % RELATIONS, actual);
  });
  let scores = new Float64Array(0);
  let most = 0;
  return {
    /** The chance of each weapon, as of the last `vote`. It sums to less than 1 if experts abstain. */
    distribution,

    vote(predictions: readonly number[]): Float64Array {
      if (scores.length === 0) scores = new Float64Array(predictions.length * RELATIONS);
      votes.fill(0);
      const scale = learningRate * STEPS;
      let total = Number.MIN_VALUE;
      for (let prediction = 0, expert = 0; prediction < predictions.length; prediction++) {
        const anchor = predictions[prediction]!;
        for (let expects = 0; expects < RELATIONS; expects++) {
          const behind = (most - scores[expert++]!) * scale;
          if (behind >= WEIGHTS.length) continue;
          const weight = WEIGHTS[behind | 0]!;
          total += weight;
          if (anchor !== NONE) votes[anchor * RELATIONS + expects]! += weight;
        }
      }
      for (let cell = 0; cell < votes.length; cell++) votes[cell]! /= total;
      responses.distribute(votes, distribution);
      return distribution;
    },

    /** Scores the predictions that were last voted on. */
    learn(predictions: readonly number[], thrown: number): void {
      let best = 0;
      for (let prediction = 0, expert = 0; prediction < predictions.length; prediction++) {
        const anchor = predictions[prediction]!;
        const actual = anchor === NONE ? NONE : relation(book, thrown, anchor);
        const row = (anchor * RELATIONS + actual) * RELATIONS;
        for (let expects = 0; expects < RELATIONS; expects++, expert++) {
          let score = scores[expert]! * decay;
          if (anchor !== NONE) {
            score += points[row + expects]!;
            if (keptOnMiss < 1 && expects !== actual && score > 0) score *= keptOnMiss;
          }
          scores[expert] = score;
          if (score > best) best = score;
        }
      }
      most = best;
    },
  };
}
