import { describeRule, formatPattern, type Bounds, type RuleDescription } from "@parlour/life";
import { transfer } from "comlink";
import { messageOf } from "../../ui/message.ts";
import type { Cell, Window } from "../board/camera.ts";
import { packCells } from "./cells.ts";
import type { Change, Journal } from "./journal.ts";
import { createPacer, type Pace } from "./pacer.ts";
import { drawWindow, pictureOf } from "./picture.ts";
import { areaOf, gridToHold, isOnGrid, ruleOn } from "./surface.ts";
import { World } from "./world.ts";

export interface Status {
  readonly generation: bigint;
  readonly population: bigint;
  /** Without its grid. */
  readonly rule: string;
  readonly grid: RuleDescription["grid"];
  readonly hasDying: boolean;
  /** The grid where there is one, and otherwise the rectangle around the cells. */
  readonly area: Bounds;
  readonly isPlaying: boolean;
  readonly canUndo: boolean;
  /** A jump under way, or the replay of a stored game. */
  readonly journey:
    { readonly from: bigint; readonly to: bigint; readonly isReplay: boolean } | undefined;
  readonly problem: string | undefined;
}

export interface Frame {
  readonly window: Window;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  readonly status: Status;
  /** Whether the game is fit to store: it is not in the middle of a stroke or a replay. */
  readonly isSettled: boolean;
  /** Sent when it is settled and has changed. */
  readonly journal: Journal | undefined;
}

/** Replays that would take longer than this, in milliseconds, are spared by a checkpoint. */
const LONGEST_REPLAY = { atRest: 5000, whilePlaying: 60_000 };

/** One game, in the worker. It says when it has changed, and the page then asks for a frame. */
export class Session {
  readonly #world: World;
  readonly #onChange: () => void;
  readonly #pacer = createPacer();
  #tasks = Promise.resolve();
  #playing: AbortController | undefined;
  #travelling = new AbortController();
  #isPlaying = false;
  #isDrawing = false;
  #hasNews = false;
  #sentJournal: Journal | undefined;
  #journey: Status["journey"] = { from: 0n, to: 0n, isReplay: true };
  #problem: string | undefined;
  #measured: { area: Bounds; goodUntil: number } | undefined;

  constructor(world: World, onChange: () => void) {
    this.#world = world;
    this.#onChange = onChange;
  }

  frame(window: Window): Frame {
    const { universe, journal, canUndo } = this.#world;
    const pixels = drawWindow(universe, window);
    const { generation, population } = universe;
    const { rule, grid, states } = describeRule(universe.rule);
    const status: Status = {
      generation,
      population,
      rule,
      grid,
      hasDying: states > 2,
      area: this.#measure(grid),
      isPlaying: this.#isPlaying,
      canUndo,
      journey: this.#journey,
      problem: this.#problem,
    };
    const isSettled = !this.#isDrawing && !this.#journey?.isReplay;
    const news = isSettled && journal !== this.#sentJournal ? journal : undefined;
    if (news) this.#sentJournal = news;
    this.#hasNews = false;
    this.#pacer.noteWatched();
    return transfer({ window, pixels, status, isSettled, journal: news }, [pixels.buffer]);
  }

  /** Brings a stored game up to date. It rejects if the journal breaks the rules. */
  async replay(journal: Journal, generation: bigint | undefined): Promise<void> {
    const from = this.#world.universe.generation;
    this.#journey = { from, to: generation ?? from, isReplay: true };
    const { signal } = this.#travelling;
    const replay = this.#world.replay(journal, generation, { signal, onProgress: this.#tell });
    this.#tasks = replay.catch(() => undefined);
    await replay.catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!signal.aborted) this.#sentJournal = this.#world.journal;
    this.#journey = undefined;
    this.#tell();
  }

  setPace(pace: Pace): void {
    this.#pacer.setPace(pace);
    if (this.#isPlaying) void this.#next();
  }

  /** Plays after showing the present generation for `hold` milliseconds. */
  play(hold = 0): Promise<void> {
    this.#isPlaying = true;
    this.#pacer.holdFor(hold);
    this.#tell();
    return this.#next();
  }

  /** Stops playing, and cancels a jump. */
  pause(): Promise<void> {
    return this.#stopAnd(() => undefined);
  }

  jump(generations: bigint): Promise<void> {
    const { signal } = this.#travelling;
    this.#isPlaying = false;
    return this.#next(async () => {
      if (signal.aborted) return;
      const from = this.#world.universe.generation;
      this.#world.undoably();
      this.#journey = { from, to: from + generations, isReplay: false };
      this.#tell();
      try {
        await this.#world.advance(generations, { signal, onProgress: this.#tell });
      } catch (error) {
        if (error !== signal.reason) throw error;
      } finally {
        this.#journey = undefined;
      }
    });
  }

  undo(): Promise<void> {
    return this.#stopAnd(() => this.#world.undo());
  }

  reset(): Promise<void> {
    return this.#stopAnd(() => this.#world.undoably(() => this.#world.reset()));
  }

  clear(): Promise<void> {
    return this.#stopAnd(() => this.#change({ clear: true }));
  }

  /** Changes the rule. The surface stays, unless the rule names its own. */
  setRule(typed: string): Promise<void> {
    const { rule, grid } = describeRule(typed);
    return this.#next(() => {
      this.#change({ rule: ruleOn(rule, grid ?? describeRule(this.#world.universe.rule).grid) });
    });
  }

  setUnbounded(isUnbounded: boolean): Promise<void> {
    return this.#next(() => {
      const { start, universe } = this.#world;
      const grid = isUnbounded ? undefined : gridToHold(start, universe.bounds);
      this.#change({ rule: ruleOn(describeRule(universe.rule).rule, grid) });
    });
  }

  /** Plants or erases cells. All until `endStroke` are undone together. */
  stroke(cells: readonly Cell[], alive: boolean): void {
    if (this.#journey?.isReplay) return;
    const { universe } = this.#world;
    const { grid, states } = describeRule(universe.rule);
    // A dying cell is not alive, and can still be erased.
    const changes = (cell: Cell) => universe.get(...cell) !== alive || (!alive && states > 2);
    const places = cells
      .filter((cell) => isOnGrid(cell, grid) && changes(cell))
      .map(([x, y]) => [String(x), String(y)] as const);
    if (places.length === 0) return;
    if (!this.#isDrawing) this.#world.undoably();
    this.#isDrawing = true;
    this.#world.change(alive ? { plant: places } : { erase: places });
    this.#tell();
  }

  endStroke(): void {
    this.#isDrawing = false;
    this.#tell();
  }

  isAlive(cell: Cell): boolean {
    return this.#world.universe.get(...cell);
  }

  format(format: "rle" | "macrocell"): string {
    return formatPattern(this.#world.universe.toPattern(), format);
  }

  /** All of the grid or the cells, whatever the view. */
  picture(): Promise<Blob> {
    return pictureOf(this.#world.universe);
  }

  async pack() {
    const pattern = this.#world.universe.toPattern();
    return { cells: await packCells(pattern), generation: pattern.generation };
  }

  /** Measuring a vast pattern is slow, so while it plays that gets a twentieth of the time. */
  #measure(grid: Status["grid"]): Bounds {
    const began = performance.now();
    const isMoving = this.#isPlaying || this.#journey !== undefined;
    if (isMoving && !grid && this.#measured && began < this.#measured.goodUntil) {
      return this.#measured.area;
    }
    const area = areaOf(this.#world.universe, grid);
    this.#measured = grid
      ? undefined
      : { area, goodUntil: began + 20 * (performance.now() - began) };
    return area;
  }

  #change(change: Change): void {
    this.#world.undoably(() => this.#world.change(change));
  }

  readonly #tell = (): void => {
    if (!this.#hasNews) this.#onChange();
    this.#hasNews = true;
  };

  #stopAnd(act: () => void): Promise<void> {
    this.#isPlaying = false;
    this.#travelling.abort();
    this.#travelling = new AbortController();
    return this.#next(act);
  }

  /** Breaks off play, does `task` after those before it, and plays on if it should. */
  #next(task?: () => void | Promise<void>): Promise<void> {
    this.#playing?.abort();
    const { signal } = (this.#playing = new AbortController());
    const done = this.#tasks.then(() => this.#attempt(task));
    this.#tasks = done.then(() => this.#carryOn(signal));
    return done;
  }

  async #attempt(task?: () => void | Promise<void>): Promise<void> {
    this.#problem = undefined;
    try {
      await task?.();
    } catch (error) {
      this.#problem = messageOf(error);
    }
    this.#tell();
  }

  async #carryOn(signal: AbortSignal): Promise<void> {
    const world = this.#world;
    try {
      do {
        signal.throwIfAborted();
        if (world.replayCost > LONGEST_REPLAY[this.#isPlaying ? "whilePlaying" : "atRest"]) {
          await world.checkpoint();
        }
        if (this.#isPlaying)
          await this.#pacer.turn((stride) => world.advance(stride, { signal }), signal);
        this.#tell();
      } while (this.#isPlaying);
    } catch (error) {
      if (signal.aborted) return;
      this.#problem = messageOf(error);
      this.#isPlaying = false;
      this.#tell();
    }
  }
}
