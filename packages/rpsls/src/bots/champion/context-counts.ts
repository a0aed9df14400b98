/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, relation, RELATIONS, type History } from "./history.ts";

/** The most numbers that one context holds. Past that, its oldest situation makes way. */
const CAPACITY = 2 ** 16;
const FORGOTTEN = 1e-12;

/** More than any key part's values: a weapon, or `NONE`. */
const KEY_PART_VALUES = 256;

/** A way of telling situations apart, and of counting the moves that follow them. */
export interface Context {
  /** The situation, as up to four small numbers. */
  readonly key: (history: History) => number[];
  /** If given, a move is counted by its relation to this weapon, known from the second round on. */
  readonly anchor?: (history: History) => number;
}

/** Counts what the target threw in each situation, forgetting at several rates at once. */
export class ContextCounts {
  readonly #history: History;
  readonly #context: Context;
  readonly #logDecays: readonly number[];
  readonly #width: number;
  /** A row is `width` counts for each rate, then the round at which they were last faded. */
  readonly #rows = new Map<number, Float64Array>();
  readonly #counts: Float64Array[];
  #row: Float64Array;
  #anchor = NONE;

  constructor(history: History, context: Context, decays: readonly number[]) {
    this.#history = history;
    this.#context = context;
    this.#logDecays = decays.map(Math.log);
    this.#width = context.anchor ? RELATIONS : history.book.size;
    this.#counts = decays.map(() => new Float64Array(history.book.size));
    this.#row = this.#findRow();
  }

  /** Counts the round that `history` has just recorded, and moves on to the new situation. */
  advance(): void {
    const column = this.#columnOf(this.#history.target(1));
    if (column !== NONE) {
      for (let rate = 0; rate < this.#logDecays.length; rate++)
        this.#row[rate * this.#width + column]!++;
    }
    const row = (this.#row = this.#findRow());
    const anchor = this.#anchor;
    const { book } = this.#history;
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
    return this.#anchor === NONE ? NONE : relation(this.#history.book, weapon, this.#anchor);
  }

  #findRow(): Float64Array {
    const history = this.#history;
    this.#anchor = this.#context.anchor?.(history) ?? NONE;
    let key = 0;
    for (const part of this.#context.key(history)) key = key * KEY_PART_VALUES + part + 1;

    const stamp = this.#logDecays.length * this.#width;
    let row = this.#rows.get(key);
    if (!row) {
      if (this.#rows.size * stamp > CAPACITY) {
        const [oldest, spare] = this.#rows.entries().next().value!;
        this.#rows.delete(oldest);
        row = spare.fill(0);
      }
      this.#rows.set(key, (row ??= new Float64Array(stamp + 1)));
    }
    const elapsed = history.rounds - row[stamp]!;
    for (let rate = 0, cell = 0; cell < stamp; rate++) {
      const fade = Math.exp(elapsed * this.#logDecays[rate]!);
      for (let column = 0; column < this.#width; column++, cell++) {
        // Left to fade for ever, a count would turn subnormal, and slow every sum that it is in.
        const count = row[cell]! * fade;
        row[cell] = count < FORGOTTEN ? 0 : count;
      }
    }
    row[stamp] = history.rounds;
    return row;
  }
}
