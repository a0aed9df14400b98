import { LifeError, type Universe, type UniverseSnapshot } from "@parlour/life";

const MAX_FRAMES_A_SECOND = 32n;

interface Settings {
  /** Generations a second. */
  readonly speed: bigint;
  readonly paused: boolean;
  /** How many generations to play before pausing. */
  readonly generations: bigint | undefined;
}

/** Steps a universe against the clock. It knows nothing of the terminal. */
export class Player {
  readonly universe: Universe;
  speed: bigint;
  paused: boolean;
  /** Why it paused by itself. */
  problem: string | undefined;
  readonly #start: UniverseSnapshot;
  readonly #pauseAt: bigint | undefined;
  #stepsAsked = 0;
  #restartAsked = false;
  #ended = false;
  /** Cuts short the step or the wait in hand, so that a key acts at once. */
  #turn = new AbortController();

  constructor(universe: Universe, { speed, paused, generations }: Settings) {
    this.universe = universe;
    this.speed = speed;
    this.paused = paused || generations === 0n;
    this.#start = universe.snapshot();
    this.#pauseAt = generations === undefined ? undefined : universe.generation + generations;
  }

  togglePause(): void {
    this.paused = !this.paused;
    this.problem = undefined;
    this.#turn.abort();
  }

  step(): void {
    this.#stepsAsked++;
    if (!this.paused || this.#stepsAsked === 1) this.#turn.abort();
    this.paused = true;
  }

  setSpeed(speed: bigint): void {
    this.speed = speed > 1n ? speed : 1n;
    this.#turn.abort();
  }

  restart(): void {
    this.#restartAsked = true;
    this.#turn.abort();
  }

  end(): void {
    this.#ended = true;
    this.#turn.abort();
  }

  /** Plays until `end`, calling `show` after each change. */
  async play(show: () => Promise<void>): Promise<void> {
    while (!this.#ended) {
      const { signal } = (this.#turn = new AbortController());
      const began = performance.now();
      if (this.#restartAsked) this.universe.restore(this.#start);
      this.#restartAsked = false;
      await show();
      if (this.#stepsAsked > 0) {
        await this.#advance(1n, signal);
        if (!signal.aborted) this.#stepsAsked--;
      } else if (this.paused) {
        await rest(Infinity, signal);
      } else {
        const stride = this.#stride();
        await rest(began + Number((stride * 1000n) / this.speed) - performance.now(), signal);
        await this.#advance(stride, signal);
        if (!signal.aborted && this.universe.generation === this.#pauseAt) this.paused = true;
      }
    }
  }

  #stride(): bigint {
    const stride = (this.speed + MAX_FRAMES_A_SECOND - 1n) / MAX_FRAMES_A_SECOND;
    const left = (this.#pauseAt ?? 0n) - this.universe.generation;
    return this.#pauseAt !== undefined && left > 0n && left < stride ? left : stride;
  }

  async #advance(generations: bigint, signal: AbortSignal): Promise<void> {
    try {
      await stepWithAges(this.universe, generations, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof LifeError)) throw error;
      this.problem = error.message;
      this.paused = true;
    }
  }
}

/** On the plane, newborn cells are told from older ones only after a step of one generation. */
export async function stepWithAges(universe: Universe, generations: bigint, signal?: AbortSignal) {
  if (generations === 0n) return;
  await universe.stepAsync(generations - 1n, { signal });
  signal?.throwIfAborted();
  universe.step();
}

function rest(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener("abort", () => resolve());
    if (milliseconds < Infinity) setTimeout(resolve, Math.max(0, milliseconds)).unref();
  });
}
