/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import type { Rulebook } from "../../rulebook.ts";

/** How many rounds are remembered move by move. A power of two, since they lie in a ring. */
export const WINDOW = 1024;

/** Stands for a move that is not known: one before the first round, or a prediction not made. */
export const NONE = -1;

/**
 * How one weapon stands to another: 0 loses to it, 1 is it, 2 beats it. In the classic game these
 * are the three rotations, and unlike rotations they exist under any rules.
 */
export const RELATIONS = 3;

export const relation = (book: Rulebook, weapon: number, anchor: number): number =>
  book.payoffs[weapon * book.size + anchor]! + 1;

/** The recent rounds, as seen by someone who is trying to predict the `target` player. */
export class History {
  readonly book: Rulebook;
  readonly targets = new Uint8Array(WINDOW);
  readonly others = new Uint8Array(WINDOW);
  rounds = 0;
  /** The furthest that the target has been behind. */
  worstDeficit = 0;
  #deficit = 0;

  constructor(book: Rulebook) {
    this.book = book;
  }

  record(target: number, other: number): void {
    this.targets[this.rounds % WINDOW] = target;
    this.others[this.rounds++ % WINDOW] = other;
    this.#deficit += 1 - this.outcome(1);
    this.worstDeficit = Math.max(this.worstDeficit, this.#deficit);
  }

  /** The target's move `lag` rounds ago. */
  target(lag: number): number {
    return lag > this.rounds ? NONE : this.targets[(this.rounds - lag) % WINDOW]!;
  }

  /** The other player's move `lag` rounds ago. */
  other(lag: number): number {
    return lag > this.rounds ? NONE : this.others[(this.rounds - lag) % WINDOW]!;
  }

  /** Whether the target lost, drew or won `lag` rounds ago. */
  outcome(lag: number): number {
    return lag > this.rounds ? NONE : relation(this.book, this.target(lag), this.other(lag));
  }

  /** How the target's move `lag` rounds ago stood to its move before that. */
  step(lag: number): number {
    return lag >= this.rounds ? NONE : relation(this.book, this.target(lag), this.target(lag + 1));
  }
}
