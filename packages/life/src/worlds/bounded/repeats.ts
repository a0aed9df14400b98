/**
 * Notices that a world has come back to an earlier state, by Brent's method: one earlier state is
 * kept, and replaced at ever longer intervals, so any period is found in constant memory.
 */
export class Repeats {
  readonly #keep: () => void;
  readonly #isKept: (generations: bigint) => boolean;
  #period = 0n;
  #looks = 0;
  #sinceKept = 0n;

  /** `keep` copies the present state. `isKept` compares with that copy, so many generations on. */
  constructor(keep: () => void, isKept: (generations: bigint) => boolean) {
    this.#keep = keep;
    this.#isKept = isKept;
  }

  /** Starts again, as it must after an edit. */
  forget(): void {
    this.#period = this.#sinceKept = 0n;
    this.#looks = 0;
  }

  /** Counts generations that have just been stepped, and compares if it is worth a `look`. */
  passed(generations: bigint, look: boolean): void {
    this.#sinceKept += generations;
    if (this.#period > 0n || !look) return;
    if (this.#looks > 0 && this.#isKept(this.#sinceKept)) {
      this.#period = this.#sinceKept;
    } else if (Number.isInteger(Math.log2(++this.#looks))) {
      this.#keep();
      this.#sinceKept = 0n;
    }
  }

  /** The whole periods in a jump. One generation is always left, so that cells get their ages. */
  skippable(generations: bigint): bigint {
    return this.#period && generations - 1n - ((generations - 1n) % this.#period);
  }
}
