import { messageOf } from "../../../shared/ui/message.ts";
import type { Journal } from "./journal.ts";
import { createPacer, type Pace } from "./pacer.ts";
import type { World } from "./world.ts";

/** A jump under way, or the replay of a stored game. */
export interface Jump {
  readonly from: bigint;
  readonly to: bigint;
  readonly isReplay: boolean;
}

type Task = () => void | Promise<void>;

/** Replays that would take longer than this are spared by a checkpoint. */
const MAX_REPLAY_MS = { atRest: 5000, whilePlaying: 60_000 };

/** Moves a world through time, one task after another, and plays it in between. */
export class Scheduler {
  isPlaying = false;
  /** A game begins with its replay. */
  activeJump: Jump | undefined = { from: 0n, to: 0n, isReplay: true };
  /** Why the last task failed, or play stopped. */
  problem: string | undefined;
  readonly pacer = createPacer();
  readonly #world: World;
  readonly #onChange: () => void;
  #tasks = Promise.resolve();
  #playing: AbortController | undefined;
  #jumping = new AbortController();

  constructor(world: World, onChange: () => void) {
    this.#world = world;
    this.#onChange = onChange;
  }

  /** Calls `onWhole` if it gets all the way, and rejects if the journal breaks the rules. */
  replay(journal: Journal, generation: bigint | undefined, onWhole: () => void): Promise<void> {
    const from = this.#world.universe.generation;
    this.activeJump = { from, to: generation ?? from, isReplay: true };
    const { signal } = this.#jumping;
    const done = this.#world
      .replay(journal, generation, { signal, onProgress: this.#onChange })
      .then(onWhole, (error: unknown) => {
        if (!signal.aborted) throw error;
      })
      .then(() => {
        this.activeJump = undefined;
        this.#onChange();
      });
    this.#tasks = done.catch(() => undefined);
    return done;
  }

  setPace(pace: Pace): void {
    this.pacer.setPace(pace);
    if (this.isPlaying) void this.next();
  }

  /** Plays after showing the present generation for `hold` milliseconds. */
  play(hold = 0): Promise<void> {
    this.pacer.holdFor(hold);
    this.isPlaying = true;
    this.#onChange();
    return this.next();
  }

  jump(generations: bigint): Promise<void> {
    const { signal } = this.#jumping;
    this.isPlaying = false;
    return this.next(async () => {
      if (signal.aborted) return;
      const from = this.#world.universe.generation;
      this.#world.undoably();
      this.activeJump = { from, to: from + generations, isReplay: false };
      try {
        await this.#world.advance(generations, { signal, onProgress: this.#onChange });
      } catch (error) {
        if (error !== signal.reason) throw error;
      } finally {
        this.activeJump = undefined;
      }
    });
  }

  /** Stops playing, cancels any jump, and does `task`. */
  stop(task?: Task): Promise<void> {
    this.isPlaying = false;
    this.#jumping.abort();
    this.#jumping = new AbortController();
    return this.next(task);
  }

  /** Breaks off play, does `task` after those before it, and plays on if it should. */
  next(task?: Task): Promise<void> {
    this.#playing?.abort();
    const { signal } = (this.#playing = new AbortController());
    const done = this.#tasks.then(() => this.#attempt(task));
    this.#tasks = done.then(() => this.#resume(signal));
    return done;
  }

  async #attempt(task?: Task): Promise<void> {
    this.problem = undefined;
    try {
      await task?.();
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.#onChange();
  }

  async #resume(signal: AbortSignal): Promise<void> {
    const world = this.#world;
    const step = (generations: bigint) => world.advance(generations, { signal });
    try {
      do {
        signal.throwIfAborted();
        if (world.replayCost > MAX_REPLAY_MS[this.isPlaying ? "whilePlaying" : "atRest"]) {
          await world.checkpoint();
        }
        if (this.isPlaying) await this.pacer.turn(step, signal);
        this.#onChange();
      } while (this.isPlaying);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = messageOf(error);
      this.isPlaying = false;
      this.#onChange();
    }
  }
}
