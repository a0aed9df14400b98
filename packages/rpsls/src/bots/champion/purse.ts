/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { equilibriumOf } from "../../equilibrium.ts";
import { payoffOf, type Rulebook } from "../../rulebook.ts";
import { NONE } from "./past.ts";

const STARTING_SUM = 25;
const INCOME = 0.012;
const MAX_SAVED = 100;
/** With less than this in the purse, only that share of a throw is staked. */
const FULL_STAKE = 8;

/**
 * Leaving the equilibrium is a bet, paid for from a purse: a starting sum, a small income and any
 * winnings. No opponent can expect to gain more than the first two, whatever it knows of the code.
 */
export class Purse {
  readonly mix: Float64Array;
  readonly #book: Rulebook;
  readonly #equilibrium: readonly number[];
  #balance = STARTING_SUM;

  constructor(book: Rulebook) {
    this.#book = book;
    this.#equilibrium = equilibriumOf(book);
    this.mix = Float64Array.from(this.#equilibrium);
  }

  /** Moves the mix towards a weapon, as far as the purse allows. */
  stakeOn(weapon: number): void {
    const stake = weapon === NONE ? 0 : Math.min(1, this.#balance / FULL_STAKE);
    for (let other = 0; other < this.mix.length; other++) {
      this.mix[other] = (1 - stake) * this.#equilibrium[other]! + (other === weapon ? stake : 0);
    }
  }

  /** Settles by the mix, not by the throw that was drawn from it, so luck does not empty the purse. */
  settle(thrown: number): void {
    for (let weapon = 0; weapon < this.mix.length; weapon++) {
      this.#balance += this.mix[weapon]! * payoffOf(this.#book, weapon, thrown);
    }
    this.#balance = Math.min(this.#balance + INCOME, MAX_SAVED);
  }
}
