/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { payoffOf } from "../../rulebook.ts";
import { NONE } from "./history.ts";
import { softmax } from "./regression.ts";
import type { Responses } from "./responses.ts";

const DECAY = 0.99;
const LEARNING_RATE = 0.15;
/** In log odds: the first distribution's lasting head start, and its extra one early on. */
const PRIOR = 2;
const OPENING_PRIOR = 6;
const OPENING_ROUNDS = 10;

/** Mixes distributions of the next throw, by what the best response to each would have won. */
export class Mixture {
  readonly #responses: Responses;
  readonly #members: { readonly distribution: Float64Array; response: number; score: number }[];
  readonly #odds: Float64Array;
  readonly #mixed: Float64Array;
  #rounds = 0;

  /** The distributions' owners keep them up to date. The first is trusted at the start. */
  constructor(responses: Responses, distributions: readonly Float64Array[]) {
    this.#responses = responses;
    this.#members = distributions.map((distribution) => ({
      distribution,
      response: NONE,
      score: 0,
    }));
    this.#odds = new Float64Array(distributions.length);
    this.#mixed = new Float64Array(responses.book.size);
  }

  /** The chance of each weapon being thrown. */
  predict(): Float64Array {
    this.#members.forEach((member, index) => {
      member.response = this.#responses.best(member.distribution);
      this.#odds[index] = LEARNING_RATE * member.score;
    });
    this.#odds[0]! += PRIOR + OPENING_PRIOR * Math.exp(-this.#rounds / OPENING_ROUNDS);
    const shares = softmax(this.#odds);
    const mixed = this.#mixed.fill(0);
    this.#members.forEach(({ distribution }, index) => {
      for (let weapon = 0; weapon < mixed.length; weapon++)
        mixed[weapon]! += shares[index]! * distribution[weapon]!;
    });
    return mixed;
  }

  learn(thrown: number): void {
    this.#rounds++;
    for (const member of this.#members) {
      const { response, score } = member;
      const payoff = response === NONE ? 0 : payoffOf(this.#responses.book, response, thrown);
      member.score = DECAY * score + payoff;
    }
  }
}
