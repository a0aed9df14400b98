/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { equilibriumOf } from "../../equilibrium.ts";
import { payoffOf, type Rulebook } from "../../rulebook.ts";
import { NONE } from "./history.ts";

const STARTING_SUM = 25;
const INCOME = 0.012;
const MAX_SAVED = 100;
/** Below this balance, the best response gets only a proportional share of the mix. */
const SAFE_BALANCE = 8;

/**
 * Limits how far the champion leaves the equilibrium. It may lose a starting sum, a small income and
 * its winnings. No opponent can expect to gain more than the first two, whatever it knows of the code.
 */
export function createRiskBudget(book: Rulebook) {
  const equilibrium = equilibriumOf(book);
  const mix = Float64Array.from(equilibrium);
  let balance = STARTING_SUM;
  return {
    mix,

    /** Moves the mix towards a weapon, as far as the balance allows. */
    favour(weapon: number): void {
      const share = weapon === NONE ? 0 : Math.min(1, balance / SAFE_BALANCE);
      for (let other = 0; other < mix.length; other++) {
        mix[other] = (1 - share) * equilibrium[other]! + (other === weapon ? share : 0);
      }
    },

    /** Settles by the mix, not by the throw that was drawn from it, so luck does not spend the budget. */
    settle(thrown: number): void {
      for (let weapon = 0; weapon < mix.length; weapon++) {
        balance += mix[weapon]! * payoffOf(book, weapon, thrown);
      }
      balance = Math.min(balance + INCOME, MAX_SAVED);
    },
  };
}
