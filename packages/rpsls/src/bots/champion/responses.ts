/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import type { Rulebook } from "../../rulebook.ts";
import { NONE, relation, RELATIONS } from "./history.ts";

/** Above this many weapons, work that grows with their square is kept for the final choice. */
export const MAX_WEAPONS_FOR_FULL_SEARCH = 15;

/** Best responses under a rule set, to any distribution of throws. */
export class Responses {
  readonly book: Rulebook;
  /** At `anchor * RELATIONS + r`: how many weapons stand in relation `r` to the anchor. */
  readonly relationCounts: Float64Array;
  readonly #gains: Float64Array;

  constructor(book: Rulebook) {
    this.book = book;
    this.relationCounts = new Float64Array(book.size * RELATIONS);
    this.#gains = new Float64Array(book.size);
    for (let anchor = 0; anchor < book.size; anchor++) {
      for (let weapon = 0; weapon < book.size; weapon++)
        this.relationCounts[anchor * RELATIONS + relation(book, weapon, anchor)]!++;
    }
  }

  /** The weapon with the most, or with `sign` -1 the least. A tie goes to the stronger weapon. */
  top(values: Float64Array, sign = 1): number {
    let best = 0;
    let most = sign * values[0]!;
    let ties = 1;
    for (let weapon = 1; weapon < values.length; weapon++) {
      const value = sign * values[weapon]!;
      if (value > most) {
        best = weapon;
        most = value;
        ties = 1;
      } else if (value === most) ties++;
    }
    if (ties === values.length) return NONE;
    for (let weapon = best + 1; ties > 1 && weapon < values.length; weapon++) {
      if (most === sign * values[weapon]! && relation(this.book, weapon, best) === 2) best = weapon;
    }
    return best;
  }

  /** What each weapon gains against a distribution. The next call overwrites the result. */
  gains(distribution: Float64Array): Float64Array {
    const { size, payoffs } = this.book;
    for (let weapon = 0; weapon < size; weapon++) {
      let gain = 0;
      for (let other = 0; other < size; other++)
        gain += payoffs[weapon * size + other]! * distribution[other]!;
      this.#gains[weapon] = gain;
    }
    return this.#gains;
  }

  best(distribution: Float64Array): number {
    return this.top(this.gains(distribution));
  }

  /** Divides each weight, at `anchor * RELATIONS + r`, among the weapons so related to it. */
  distribute(weights: Float64Array, distribution: Float64Array): void {
    const { size, payoffs } = this.book;
    distribution.fill(0);
    for (let anchor = 0, cell = 0; anchor < size; anchor++, cell += RELATIONS) {
      if (weights[cell] === 0 && weights[cell + 1] === 0 && weights[cell + 2] === 0) continue;
      // Both shares come from the payoff by arithmetic, since a branch here cannot be predicted.
      const below = weights[cell]! / (this.relationCounts[cell]! || 1) / 2;
      const above = weights[cell + 2]! / (this.relationCounts[cell + 2]! || 1) / 2;
      for (let weapon = 0; weapon < size; weapon++) {
        distribution[weapon]! += below + above + (below - above) * payoffs[anchor * size + weapon]!;
      }
      distribution[anchor]! += weights[cell + 1]! - below - above;
    }
  }
}
