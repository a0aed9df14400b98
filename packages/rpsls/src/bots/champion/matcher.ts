/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, WINDOW, type Past } from "./past.ts";

/** Runs of this length and longer are counted together. */
const DEEPEST = 8;
const MAX_RUN = 255;

/** Whose moves must agree for two rounds to count as the same. */
type Side = "target" | "other" | "both";

/**
 * Finds earlier runs of rounds like the present one. It keeps, for each distance back, the length
 * of the run that agrees at that distance, so one walk back through the rounds like the last serves
 * every Markov order at once.
 */
export class Matcher {
  /** At each order from 1 up: how often each of the target's moves followed such a run. */
  readonly counts: Float64Array[];
  /** At each order from 1 up: the target's move after the latest such run. */
  readonly latest = new Int16Array(DEEPEST).fill(NONE);
  /** The length of the longest run, and the target's move after it. The latest wins a tie. */
  longest = 0;
  sequel = NONE;

  readonly #past: Past;
  readonly #side: Side;
  readonly #cells: Float64Array;
  /** By distance: the length of the run that agrees, and the last round in which it did. */
  readonly #runs = new Uint8Array(WINDOW);
  readonly #agreedIn = new Int32Array(WINDOW);
  /** The latest round of each kind, and for each round the one before it of the same kind. */
  readonly #latestOfKind = new Map<number, number>();
  readonly #earlier = new Int32Array(WINDOW);

  constructor(past: Past, side: Side) {
    const { size } = past.book;
    this.#past = past;
    this.#side = side;
    this.#cells = new Float64Array(DEEPEST * size);
    this.counts = Array.from({ length: DEEPEST }, (_, order) =>
      this.#cells.subarray(order * size, (order + 1) * size),
    );
  }

  advance(): void {
    const past = this.#past;
    const { targets } = past;
    const { size } = past.book;
    const now = past.rounds - 1;
    const kind =
      (this.#side === "other" ? 0 : past.target(1) * size) +
      (this.#side === "target" ? 0 : past.other(1));
    const runs = this.#runs;
    const agreedIn = this.#agreedIn;
    const earlier = this.#earlier;
    const cells = this.#cells.fill(0);
    const ring = WINDOW - 1;
    const oldest = Math.max(0, now - ring);
    earlier[now & ring] = this.#latestOfKind.get(kind) ?? NONE;
    this.#latestOfKind.set(kind, now);
    this.latest.fill(NONE);
    this.longest = 0;
    this.sequel = NONE;

    for (let then = earlier[now & ring]!; then >= oldest; then = earlier[then & ring]!) {
      const distance = now - then;
      const run = agreedIn[distance] === now - 1 ? Math.min(runs[distance]! + 1, MAX_RUN) : 1;
      const sequel = targets[(then + 1) & ring]!;
      runs[distance] = run;
      agreedIn[distance] = now;
      cells[(Math.min(run, DEEPEST) - 1) * size + sequel]!++;
      if (run > this.longest) {
        this.latest.fill(sequel, this.longest, run);
        this.sequel = sequel;
        this.longest = run;
      }
    }
    // A run of one length is a run of every shorter length too.
    for (let cell = cells.length - size - 1; cell >= 0; cell--) cells[cell]! += cells[cell + size]!;
  }
}
