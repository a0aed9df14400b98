/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS, type Past } from "./past.ts";

/** The most numbers that a tally holds. Past that, its oldest situation makes way. */
const CAPACITY = 2 ** 16;
const FORGOTTEN = 1e-12;

/** More than any clue's values: a weapon, or `NONE`. */
const CLUE_VALUES = 256;

/** A way of telling situations apart, and of counting the moves that follow them. */
export interface Context {
  /** Up to four small numbers that make up the situation. */
  readonly clues: (past: Past) => number[];
  /** If given, a move is counted by its relation to this weapon, known from the second round on. */
  readonly anchor?: (past: Past) => number;
}

/** Counts what the target threw in each situation, forgetting at several rates at once. */
export class Tally {
  readonly #past: Past;
  readonly #context: Context;
  readonly #logKeeps: readonly number[];
  readonly #width: number;
  /** A row is `width` counts for each rate, then the round at which they were last faded. */
  readonly #rows = new Map<number, Float64Array>();
  readonly #counts: Float64Array[];
  #row: Float64Array;
  #anchor = NONE;

  constructor(past: Past, context: Context, keeps: readonly number[]) {
    this.#past = past;
    this.#context = context;
    this.#logKeeps = keeps.map(Math.log);
    this.#width = context.anchor ? RELATIONS : past.book.size;
    this.#counts = keeps.map(() => new Float64Array(past.book.size));
    this.#row = this.#findRow();
  }

  /** Counts the round that `past` has just recorded, and moves on to the new situation. */
  advance(): void {
    const column = this.#columnOf(this.#past.target(1));
    if (column !== NONE) {
      for (let rate = 0; rate < this.#logKeeps.length; rate++)
        this.#row[rate * this.#width + column]!++;
    }
    const row = (this.#row = this.#findRow());
    const anchor = this.#anchor;
    const { book } = this.#past;
    for (let rate = 0, start = 0; rate < this.#counts.length; rate++, start += this.#width) {
      const counts = this.#counts[rate]!;
      if (anchor === NONE) {
        for (let weapon = 0; weapon < counts.length; weapon++)
          counts[weapon] = row[start + weapon]!;
      } else {
        for (let weapon = 0; weapon < counts.length; weapon++)
          counts[weapon] = row[start + relation(book, weapon, anchor)]!;
      }
    }
  }

  /** How often each weapon has followed the present situation. It holds until the next round. */
  read(rate: number): Float64Array {
    return this.#counts[rate]!;
  }

  #columnOf(weapon: number): number {
    if (!this.#context.anchor) return weapon;
    return this.#anchor === NONE ? NONE : relation(this.#past.book, weapon, this.#anchor);
  }

  #findRow(): Float64Array {
    const past = this.#past;
    this.#anchor = this.#context.anchor?.(past) ?? NONE;
    let key = 0;
    for (const clue of this.#context.clues(past)) key = key * CLUE_VALUES + clue + 1;

    const stamp = this.#logKeeps.length * this.#width;
    let row = this.#rows.get(key);
    if (!row) {
      if (this.#rows.size * stamp > CAPACITY) {
        const [oldest, spare] = this.#rows.entries().next().value!;
        this.#rows.delete(oldest);
        row = spare.fill(0);
      }
      this.#rows.set(key, (row ??= new Float64Array(stamp + 1)));
    }
    const elapsed = past.rounds - row[stamp]!;
    for (let rate = 0, cell = 0; cell < stamp; rate++) {
      const fade = Math.exp(elapsed * this.#logKeeps[rate]!);
      for (let column = 0; column < this.#width; column++, cell++) {
        // Left to fade for ever, a count would turn subnormal, and slow every sum that it is in.
        const count = row[cell]! * fade;
        row[cell] = count < FORGOTTEN ? 0 : count;
      }
    }
    row[stamp] = past.rounds;
    return row;
  }
}
