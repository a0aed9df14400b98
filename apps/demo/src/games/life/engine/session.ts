import { describeRule, formatPattern, type Bounds, type RuleDescription } from "@parlour/life";
import { proxy, transfer, type ProxyMarked } from "comlink";
import type { Cell, Window } from "../board/camera.ts";
import { packCells } from "./cells.ts";
import { Scheduler, type Jump } from "./scheduler.ts";
import type { Change, Journal } from "./journal.ts";
import { drawWindow, pictureOf } from "./picture.ts";
import { areaOf, clipped, gridToHold, isOnGrid, ruleOn } from "./surface.ts";
import type { World } from "./world.ts";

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
  readonly jump: Jump | undefined;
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

/** One game, in the worker. It says when it has changed, and the page then asks for a frame. */
export class Session {
  /** The page calls it to play, stop and jump. */
  readonly scheduler: Scheduler & ProxyMarked;
  readonly #world: World;
  readonly #onChange: () => void;
  #isDrawing = false;
  #hasChanged = false;
  #sentJournal: Journal | undefined;
  #measured: { area: Bounds; goodUntil: number } | undefined;

  constructor(world: World, onChange: () => void) {
    this.#world = world;
    this.#onChange = onChange;
    this.scheduler = proxy(new Scheduler(world, this.#notify));
  }

  frame(asked: Window): Frame {
    const { universe, journal, canUndo } = this.#world;
    const { generation, population } = universe;
    const { rule, grid, states } = describeRule(universe.rule);
    const window = clipped(asked, grid);
    const pixels = drawWindow(universe, window);
    const status: Status = {
      generation,
      population,
      rule,
      grid,
      hasDying: states > 2,
      area: this.#measure(grid),
      isPlaying: this.scheduler.isPlaying,
      canUndo,
      jump: this.scheduler.activeJump,
      problem: this.scheduler.problem,
    };
    const isSettled = !this.#isDrawing && !this.scheduler.activeJump?.isReplay;
    const unsent = isSettled && journal !== this.#sentJournal ? journal : undefined;
    if (unsent) this.#sentJournal = unsent;
    this.#hasChanged = false;
    this.scheduler.pacer.noteWatched();
    return transfer({ window, pixels, status, isSettled, journal: unsent }, [pixels.buffer]);
  }

  /** Brings a stored game up to date. It rejects if the journal breaks the rules. */
  replay(journal: Journal, generation: bigint | undefined): Promise<void> {
    return this.scheduler.replay(journal, generation, () => {
      this.#sentJournal = this.#world.journal;
    });
  }

  dismissProblem(): Promise<void> {
    return this.scheduler.next();
  }

  undo(): Promise<void> {
    return this.scheduler.stop(() => this.#world.undo());
  }

  reset(): Promise<void> {
    return this.scheduler.stop(() => this.#world.undoably(() => this.#world.reset()));
  }

  clear(): Promise<void> {
    return this.scheduler.stop(() => this.#change({ clear: true }));
  }

  /** Changes the rule. The surface stays, unless the rule names its own. */
  setRule(typed: string): Promise<void> {
    const { rule, grid } = describeRule(typed);
    return this.scheduler.next(() => {
      this.#change({ rule: ruleOn(rule, grid ?? describeRule(this.#world.universe.rule).grid) });
    });
  }

  setUnbounded(isUnbounded: boolean): Promise<void> {
    return this.scheduler.next(() => {
      const { start, universe } = this.#world;
      const grid = isUnbounded ? undefined : gridToHold(start, universe.bounds);
      this.#change({ rule: ruleOn(describeRule(universe.rule).rule, grid) });
    });
  }

  /** Plants or erases cells. All until `endStroke` are undone together. */
  stroke(cells: readonly Cell[], alive: boolean): void {
    if (this.scheduler.activeJump?.isReplay) return;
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
    this.#notify();
  }

  endStroke(): void {
    this.#isDrawing = false;
    this.#notify();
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
    const isMoving = this.scheduler.isPlaying || this.scheduler.activeJump !== undefined;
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

  readonly #notify = (): void => {
    if (!this.#hasChanged) this.#onChange();
    this.#hasChanged = true;
  };
}
