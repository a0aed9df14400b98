/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, WINDOW, type Past } from "./past.ts";

/** Runs of this length and longer are counted together. */
const DEEPEST = 8;
const LONGEST_RUN = 255;

/** Whose moves must agree for two rounds to count as the same. */
type Side = "target" | "other" | "both";

/**
 * Finds earlier runs of rounds like the present one. It keeps, for each distance back, the length
 * of the run that agrees at that distance, so one pass a round serves every Markov order at once.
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
  readonly #runs = new Uint8Array(WINDOW);
  readonly #cells: Float64Array;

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
    const { targets, others, rounds, book } = this.#past;
    const [runs, cells, latest] = [this.#runs, this.#cells.fill(0), this.latest.fill(NONE)];
    const targetMask = this.#side === "other" ? 0 : 0xff;
    const otherMask = this.#side === "target" ? 0 : 0xff;
    const now = (rounds - 1) % WINDOW;
    const [target, other] = [targets[now]!, others[now]!];
    const reach = Math.min(rounds, WINDOW);
    let longest = 0;
    this.sequel = NONE;
    for (let distance = 1; distance < reach; distance++) {
      const then = (now - distance) & (WINDOW - 1);
      const difference =
        ((targets[then]! ^ target) & targetMask) | ((others[then]! ^ other) & otherMask);
      if (difference !== 0) {
        runs[distance] = 0;
        continue;
      }
      const run = Math.min(runs[distance]! + 1, LONGEST_RUN);
      const sequel = targets[(then + 1) & (WINDOW - 1)]!;
      runs[distance] = run;
      cells[(Math.min(run, DEEPEST) - 1) * book.size + sequel]!++;
      if (run > longest) {
        latest.fill(sequel, longest, run);
        this.sequel = sequel;
        longest = run;
      }
    }
    this.longest = longest;
    // A run of one length is a run of every shorter length too.
    for (let cell = cells.length - book.size - 1; cell >= 0; cell--)
      cells[cell]! += cells[cell + book.size]!;
  }
}
