/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS, type History } from "./history.ts";

const ROUNDS_AHEAD = 2;
const DECAY = 0.999;
const PRIOR_ROUNDS = 5;

/**
 * A bandit with three arms: to repeat a weapon, or to step up or down from it. The reward is the
 * payoff of the next rounds, since some opponents are predictable only after they see a pattern.
 */
export function createBandit(me: History) {
  const payoffs = new Float64Array(RELATIONS);
  const pulls = new Float64Array(RELATIONS);
  return {
    /** Credits the round just recorded to the steps before it. */
    learn(): void {
      for (let step = 0; step < RELATIONS; step++) {
        payoffs[step]! *= DECAY;
        pulls[step]! *= DECAY;
      }
      for (let lag = 2; lag <= ROUNDS_AHEAD + 1; lag++) {
        const step = me.step(lag);
        if (step === NONE) continue;
        payoffs[step]! += me.outcome(1) - 1;
        pulls[step]!++;
      }
    },

    /** Adds to each weapon's gain what its step is worth later, as far as that exceeds the noise. */
    addTo(gains: Float64Array): void {
      const sum = (values: Float64Array) => values[0]! + values[1]! + values[2]!;
      const usual = sum(payoffs) / (sum(pulls) + 1);
      for (let weapon = 0; weapon < gains.length; weapon++) {
        const step = relation(me.book, weapon, me.target(1));
        const rounds = pulls[step]! + PRIOR_ROUNDS;
        const edge = (payoffs[step]! - usual * pulls[step]!) / rounds;
        gains[weapon]! +=
          ROUNDS_AHEAD * Math.sign(edge) * Math.max(0, Math.abs(edge) - 1 / Math.sqrt(rounds));
      }
    },
  };
}
