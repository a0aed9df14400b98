import type { DrawOptions, PixelBuffer } from "../draw.ts";
import type { Bounds } from "../pattern/measure.ts";
import type { Pattern } from "../pattern/pattern.ts";
import type { RuleOptions } from "../rule/find.ts";
import type { Backend } from "../wasm/backend.ts";

/** What kind of universe to make. */
export interface UniverseOptions extends RuleOptions {
  /** A rule string or a rule's name. By default the pattern's rule, or else `"B3/S23"`. */
  readonly rule?: string;
  /**
   * The most bytes that the cells and what is remembered of their future may take, from 2^16 to
   * 2^31. By default garbage is collected at 224 MiB, and only what cannot be freed takes more.
   */
  readonly memoryLimit?: number;
  /** By default `"simd"` where it can run, and else `"js"`. */
  readonly backend?: Backend;
}

/** How far a jump has come. */
export interface StepProgress {
  /** The universe's generation: where it stays if the jump is cancelled now. */
  readonly generation: bigint;
  /** The share of the jump's generations that is worked out, from 0 to 1. It never falls. */
  readonly fraction: number;
}

/** How to watch and cancel a jump. */
export interface StepOptions {
  /** An `AbortSignal`. Once it is aborted, the jump stops and rejects with its `reason`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called some 30 times a second, and with a `fraction` of 1 at the end. */
  readonly onProgress?: (progress: StepProgress) => void;
}

/** A state that the universe which made it can go back to. It needs no disposing of. */
export interface UniverseSnapshot {
  /** The generation at which it was taken. */
  readonly generation: bigint;
}

/** The window to draw, and its colours. It can lie further out than a number can say. */
export interface UniverseDrawOptions extends Omit<DrawOptions, "x" | "y"> {
  /** The column at the image's left edge, 0 by default. A number may be fractional. */
  readonly x?: number | bigint;
  /** The row at the image's top edge, 0 by default. A number may be fractional. */
  readonly y?: number | bigint;
}

/**
 * Cells on the unbounded plane, or on the bounded grid that their rule names, whose top left cell is
 * (−⌊width / 2⌋, −⌊height / 2⌋). It changes in place and needs no disposing of.
 *
 * Under B0 a finite grid that a board could run holds the true cells, as a board does. Any other
 * universe holds those that differ from the background, as Golly does.
 */
export interface Universe {
  /** The rule in its canonical spelling, with any bounds: `"B3/S23"`, `"B36/S23:T30,20"`. */
  readonly rule: string;
  /** What does the stepping. */
  readonly backend: Backend;
  /** The pattern's generation, plus all that have been stepped since. */
  readonly generation: bigint;
  /** How many cells are not dead. As in Golly, dying cells count. Marks do not. */
  readonly population: bigint;
  /** The smallest rectangle around the cells, or `undefined` if there are none. */
  readonly bounds: Bounds | undefined;
  /** Whether a cell is alive. A dying cell or a mark is not. Under a table, any state but 0 is. */
  get(x: number | bigint, y: number | bigint): boolean;
  /** Plants or erases a cell. One outside a bounded grid is refused. */
  set(x: number | bigint, y: number | bigint, alive: boolean): void;
  /** As `set`, for any of the rule's states. */
  setState(x: number | bigint, y: number | bigint, state: number): void;
  /**
   * Adds a pattern's cells, with its (0, 0) at `x`, `y`, which are 0 by default. Cells wrap round a
   * torus. A pattern that is larger than a bounded grid, or would cross any other edge, is refused.
   */
  place(
    pattern: Pattern,
    position?: { readonly x?: number | bigint; readonly y?: number | bigint },
  ): void;
  /** Starts again at generation 0 with no cells, as a board does. */
  clear(): void;
  /**
   * Runs some generations, 1 by default: up to 2^1024 at once on the plane, and any number on a
   * bounded grid, which skips ahead once it repeats.
   *
   * @throws `OUT_OF_MEMORY`, which leaves the universe usable, at a whole generation.
   */
  step(generations?: number | bigint): void;
  /**
   * As `step`, but lets the event loop run. Meanwhile the universe is always at a whole generation,
   * and can be read, drawn and changed. Jumps that overlap run one after the other.
   */
  stepAsync(generations?: number | bigint, options?: StepOptions): Promise<void>;
  /** Copies the cells, their ages and the generation. The copy is outside `memoryLimit`. */
  snapshot(): UniverseSnapshot;
  /** Goes back, or forward, to one of this universe's snapshots. Each can be used many times. */
  restore(snapshot: UniverseSnapshot): void;
  /** The cells with the rule and generation, and the first pattern's name, author and comments. */
  toPattern(): Pattern;
  /**
   * Draws a window into an image, such as a canvas's `ImageData`, at a cost that follows the window.
   * On the plane, the cells left by a step of more than one generation all count as older, and below
   * a `scale` of 1/64 a cell may show in the pixel next to its own.
   */
  draw(image: PixelBuffer, options?: UniverseDrawOptions): void;
}
