/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */

/**
 * Features of the next throw: rows of one number a weapon. Rows are added in the same order every
 * round, so each has one weight whatever the weapons are, and weights carry over between rule sets.
 */
export class Features {
  /** The rows that say something this round, by their place in the order. */
  readonly places: number[] = [];
  /** Their values, in the order of `places`. Any further ones are spare. */
  readonly rows: Float64Array[] = [];
  length = 0;
  readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  clear(): void {
    this.places.length = this.length = 0;
  }

  /** The next row, for the caller to fill. */
  add(): Float64Array {
    return (this.rows[this.places.push(this.length++) - 1] ??= new Float64Array(this.size));
  }

  skip(rows: number): void {
    this.length += rows;
  }
}

interface Learning {
  /** The size of a step. */
  readonly learningRate: number;
  /** The squared gradients that a weight starts with, which shorten its first steps. */
  readonly initialSquares: number;
}

/** Multinomial logistic regression over features, which goes on learning by AdaGrad. */
export function createRegression(
  size: number,
  startingWeights: readonly number[],
  { learningRate, initialSquares }: Learning,
) {
  const features = new Features(size);
  const { places, rows } = features;
  const chances = new Float64Array(size);
  const weights = [...startingWeights];
  const squaredGradients: number[] = [];
  return {
    features,
    /** The chance of each weapon, as of the last `predict`. */
    chances,

    predict(): Float64Array {
      while (weights.length < features.length) weights.push(0);
      while (squaredGradients.length < features.length) squaredGradients.push(initialSquares);
      chances.fill(0);
      for (let index = 0; index < places.length; index++) {
        const weight = weights[places[index]!]!;
        const row = rows[index]!;
        for (let weapon = 0; weapon < size; weapon++) chances[weapon]! += weight * row[weapon]!;
      }
      return softmax(chances);
    },

    learn(thrown: number): void {
      for (let index = 0; index < places.length; index++) {
        const place = places[index]!;
        const row = rows[index]!;
        let gradient = row[thrown]!;
        for (let weapon = 0; weapon < size; weapon++) gradient -= chances[weapon]! * row[weapon]!;
        squaredGradients[place]! += gradient * gradient;
        weights[place]! += (learningRate * gradient) / Math.sqrt(squaredGradients[place]!);
      }
    },
  };
}

/** Turns scores into shares of 1, in place. */
export function softmax(scores: Float64Array): Float64Array {
  let most = -Infinity;
  for (const score of scores) most = Math.max(most, score);
  let total = 0;
  for (let index = 0; index < scores.length; index++)
    total += scores[index] = Math.exp(scores[index]! - most);
  for (let index = 0; index < scores.length; index++) scores[index]! /= total;
  return scores;
}
