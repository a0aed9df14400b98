/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, WINDOW, type History } from "./history.ts";

/** Runs of this length and longer are counted together. */
const MAX_ORDER = 8;
const MAX_RUN = 255;

/** Whose moves must agree for two rounds to count as the same. */
type Side = "target" | "other" | "both";

/**
 * Finds earlier runs of rounds like the present one. It keeps, for each distance back, the length
 * of the run that agrees at that distance, so one walk back through the rounds like the last serves
 * every Markov order at once.
 */
export class HistoryMatcher {
  /** At each order from 1 up: how often each of the target's moves followed such a run. */
  readonly counts: Float64Array[];
  /** At each order from 1 up: the target's move after the latest such run. */
  readonly latest = new Int16Array(MAX_ORDER).fill(NONE);
  /** The length of the longest run, and the target's move after it. The latest wins a tie. */
  longest = 0;
  next = NONE;

  readonly #history: History;
  readonly #side: Side;
  readonly #cells: Float64Array;
  /** By distance: the length of the run that agrees, and the last round in which it did. */
  readonly #runs = new Uint8Array(WINDOW);
  readonly #agreedIn = new Int32Array(WINDOW);
  /** The latest round of each kind, and for each round the one before it of the same kind. */
  readonly #latestOfKind = new Map<number, number>();
  readonly #earlier = new Int32Array(WINDOW);

  constructor(history: History, side: Side) {
    const { size } = history.book;
    this.#history = history;
    this.#side = side;
    this.#cells = new Float64Array(MAX_ORDER * size);
    this.counts = Array.from({ length: MAX_ORDER }, (_, order) =>
      this.#cells.subarray(order * size, (order + 1) * size),
    );
  }

  advance(): void {
    const history = this.#history;
    const { targets } = history;
    const { size } = history.book;
    const now = history.rounds - 1;
    const kind =
      (this.#side === "other" ? 0 : history.target(1) * size) +
      (this.#side === "target" ? 0 : history.other(1));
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
    this.next = NONE;

    for (let then = earlier[now & ring]!; then >= oldest; then = earlier[then & ring]!) {
      const distance = now - then;
      const run = agreedIn[distance] === now - 1 ? Math.min(runs[distance]! + 1, MAX_RUN) : 1;
      const next = targets[(then + 1) & ring]!;
      runs[distance] = run;
      agreedIn[distance] = now;
      cells[(Math.min(run, MAX_ORDER) - 1) * size + next]!++;
      if (run > this.longest) {
        this.latest.fill(next, this.longest, run);
        this.next = next;
        this.longest = run;
      }
    }
    // A run of one length is a run of every shorter length too.
    for (let cell = cells.length - size - 1; cell >= 0; cell--) cells[cell]! += cells[cell + size]!;
  }
}
