/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS, type History } from "./history.ts";

const ROUNDS_AHEAD = 2;
const DECAY = 0.999;
const PRIOR_ROUNDS = 5;

/**
 * A bandit with three arms: to repeat a weapon, or to step up or down from it. The reward is the
 * payoff of the next rounds, since some opponents are predictable only after they see a pattern.
 */
export class Bandit {
  readonly #me: History;
  readonly #payoffs = new Float64Array(RELATIONS);
  readonly #rounds = new Float64Array(RELATIONS);

  constructor(me: History) {
    this.#me = me;
  }

  /** Credits the round just recorded to the steps before it. */
  learn(): void {
    for (let step = 0; step < RELATIONS; step++) {
      this.#payoffs[step]! *= DECAY;
      this.#rounds[step]! *= DECAY;
    }
    for (let lag = 2; lag <= ROUNDS_AHEAD + 1; lag++) {
      const step = this.#me.step(lag);
      if (step === NONE) continue;
      this.#payoffs[step]! += this.#me.outcome(1) - 1;
      this.#rounds[step]!++;
    }
  }

  /** Adds to each weapon's gain what its step is worth later, as far as that exceeds the noise. */
  addTo(gains: Float64Array): void {
    const sum = (values: Float64Array) => values[0]! + values[1]! + values[2]!;
    const usual = sum(this.#payoffs) / (sum(this.#rounds) + 1);
    for (let weapon = 0; weapon < gains.length; weapon++) {
      const step = relation(this.#me.book, weapon, this.#me.target(1));
      const rounds = this.#rounds[step]! + PRIOR_ROUNDS;
      const edge = (this.#payoffs[step]! - usual * this.#rounds[step]!) / rounds;
      gains[weapon]! +=
        ROUNDS_AHEAD * Math.sign(edge) * Math.max(0, Math.abs(edge) - 1 / Math.sqrt(rounds));
    }
  }
}
