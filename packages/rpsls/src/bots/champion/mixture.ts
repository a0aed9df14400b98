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

/**
 * Mixes distributions of the next throw, by what the best response to each would have won. Their
 * owners keep them up to date. The first is trusted at the start.
 */
export function createMixture(responses: Responses, distributions: readonly Float64Array[]) {
  const members = distributions.map((distribution) => ({ distribution, response: NONE, score: 0 }));
  const odds = new Float64Array(members.length);
  const mixed = new Float64Array(responses.book.size);
  let rounds = 0;
  return {
    /** The chance of each weapon being thrown. */
    predict(): Float64Array {
      members.forEach((member, index) => {
        member.response = responses.best(member.distribution);
        odds[index] = LEARNING_RATE * member.score;
      });
      odds[0]! += PRIOR + OPENING_PRIOR * Math.exp(-rounds / OPENING_ROUNDS);
      const shares = softmax(odds);
      mixed.fill(0);
      members.forEach(({ distribution }, index) => {
        for (let weapon = 0; weapon < mixed.length; weapon++)
          mixed[weapon]! += shares[index]! * distribution[weapon]!;
      });
      return mixed;
    },

    learn(thrown: number): void {
      rounds++;
      for (const member of members) {
        const { response, score } = member;
        const payoff = response === NONE ? 0 : payoffOf(responses.book, response, thrown);
        member.score = DECAY * score + payoff;
      }
    },
  };
}
