import type { Bounds } from "@parlour/life";
import type { Call, Runner } from "../run/runner.ts";
import { areaOfCell, spanning, type Cell } from "../view/camera.ts";
import { MIDDLE, type Viewport } from "../view/viewport.ts";
import type { Turn } from "../worker/selection.ts";

export type Tool = "draw" | "erase" | "select" | "pan";

/** What a hand does once it has pressed: it passes over cells, and lets go. */
export interface Drag {
  readonly over: (cells: readonly Cell[]) => void;
  readonly end: () => void;
}

/** The tool in hand and the selection, and what they do to the cells. */
export class Editor {
  tool: Tool = "draw";
  /** What the pen draws, under a rule of many states. */
  state = 1;
  selection: Bounds | undefined;
  readonly #runner: Runner;
  readonly #viewport: Viewport;
  readonly #attempt: (work: unknown) => void;

  /** `attempt` shows what fails, and brings the controls up to date. */
  constructor(runner: Runner, viewport: Viewport, attempt: (work: unknown) => void) {
    this.#runner = runner;
    this.#viewport = viewport;
    this.#attempt = attempt;
  }

  take(tool: Tool): void {
    this.tool = tool;
    if (tool !== "select" && tool !== "pan") this.select(undefined);
  }

  select(area: Bounds | undefined): void {
    this.selection = area;
    this.#viewport.outline("selection", area ? [area] : []);
  }

  isSelected([x, y]: Cell): boolean {
    const area = this.selection;
    const within = (at: bigint, side: bigint) => at >= 0n && at < side;
    return !!area && within(x - area.x, area.width) && within(y - area.y, area.height);
  }

  /** Puts a tool to a cell. All that it does until it ends is undone together. */
  press(cell: Cell, tool = this.tool): Drag {
    this.#viewport.hold();
    if (tool === "select") this.#runner.pause();
    const end = () => this.#attempt(this.#runner.commit());
    end();
    if (tool !== "select") return { over: this.#stroke(tool === "draw" ? this.state : 0), end };
    const isMove = this.selection && this.isSelected(cell) && this.selection;
    const to = isMove ? this.#carry(isMove, cell) : this.#stretch(cell);
    return { over: (cells) => to(cells.at(-1) ?? cell), end };
  }

  nudge(across: bigint, down: bigint): Promise<void> {
    return this.#withSelection((call, area) =>
      call("move", area, [area.x + across, area.y + down]),
    );
  }

  turn(turn: Turn): Promise<void> {
    return this.#withSelection((call, area) => call("turn", area, turn));
  }

  erase(): Promise<void> {
    return this.#withSelection((call, area) => call("erase", area).then(() => undefined));
  }

  /** Puts the selection, or with none all the cells, on the clipboard as RLE. */
  async copy(): Promise<void> {
    const text = this.#runner.run((call) =>
      this.selection ? call("copy", this.selection) : call("format"),
    );
    // Safari takes a write only during the gesture, so the text follows as a promise.
    const blob = text.then((rle) => new Blob([rle], { type: "text/plain" }));
    await Promise.all([
      blob,
      navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]),
    ]);
  }

  /** The cells land in the middle of the view, selected, to be dragged to their place. */
  paste(text: string): Promise<void> {
    this.#runner.pause();
    this.#viewport.hold();
    return this.#runner.act(async (call) => {
      const area = await call("paste", text, this.#viewport.cellAt(MIDDLE));
      this.take("select");
      this.select(area);
      if (!this.#viewport.shows([area.x, area.y])) this.#viewport.fit(area);
    });
  }

  #withSelection(change: (call: Call, area: Bounds) => Promise<Bounds | undefined>): Promise<void> {
    this.#runner.pause();
    return this.#runner.act(async (call) => {
      if (this.selection) this.select(await change(call, this.selection));
    });
  }

  #stroke(state: number): Drag["over"] {
    let hasBegun = false;
    return (cells) =>
      this.#attempt(
        this.#runner.run(async (call) => {
          if (await call("draw", cells, state, hasBegun)) hasBegun = true;
        }),
      );
  }

  #stretch(from: Cell): (to: Cell) => void {
    this.select(undefined);
    return (to) => {
      // A click selects nothing, and so puts down what was selected.
      if (!this.selection && to[0] === from[0] && to[1] === from[1]) return;
      this.select(spanning(areaOfCell(from), areaOfCell(to)));
    };
  }

  #carry(area: Bounds, from: Cell): (to: Cell) => void {
    let latest = from;
    return (to) => {
      if (to[0] === latest[0] && to[1] === latest[1]) return;
      latest = to;
      const corner: Cell = [area.x + to[0] - from[0], area.y + to[1] - from[1]];
      this.#attempt(
        this.#runner.run(async (call) => {
          // Only the hand's latest place is worth moving to.
          if (to !== latest || !this.selection) return;
          this.select(await call("move", this.selection, corner));
        }),
      );
    };
  }
}
