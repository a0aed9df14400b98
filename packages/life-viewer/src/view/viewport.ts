import type { Bounds } from "@parlour/life";
import type { Frame } from "../worker/session.ts";
import {
  areaOfCell,
  cellAt,
  eased,
  panned,
  shows,
  windowOf,
  zoomed,
  type Camera,
  type Cell,
  type Point,
  type Window,
} from "./camera.ts";
import { framed, needsRefit } from "./framing.ts";
import { dotsOf, paintDots, paintOutlines, type Dots } from "./paint.ts";
import { cssColor, type Colors, type Theme } from "./theme.ts";

type FetchFrame = (window: Window, colors: Colors) => Promise<Frame | undefined>;

const OUTLINE_COLORS = { marks: "accent", selection: "accent", cursor: "text" } as const;
type Outline = keyof typeof OUTLINE_COLORS;

const MAX_PIXEL_RATIO = 2;
const GLIDE_MS = 90;
export const MIDDLE: Point = { x: 0, y: 0 };

/** A canvas with a camera on it. It asks for one frame at a time, and only when one is needed. */
export class Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly #fetchFrame: FetchFrame;
  readonly #outlines = new Map<Outline, readonly Bounds[]>();
  #camera: Camera = { x: 0n, y: 0n, fractionX: 0, fractionY: 0, scale: 16, isHexagonal: false };
  #target: Camera | undefined;
  #follows = true;
  #frame: Frame | undefined;
  #dots: Dots | undefined;
  #theme: Theme | undefined;
  #isSeen = false;
  #needsFrame = true;
  #isAsking = false;
  #isScheduled = false;
  #paintedAt = 0;
  /** Pixels of the canvas to a CSS pixel. Every point that a viewport takes is in the former. */
  ratio = 1;

  constructor(canvas: HTMLCanvasElement, fetchFrame: FetchFrame) {
    this.canvas = canvas;
    this.#fetchFrame = fetchFrame;
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  /** Out of sight it asks for nothing. */
  see(isSeen: boolean): void {
    this.#isSeen = isSeen;
    this.#resize();
    void this.#ask();
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.refresh();
  }

  /** The cells have changed. */
  refresh(): void {
    this.#needsFrame = true;
    void this.#ask();
  }

  /** Another pattern has been loaded. */
  restart(): void {
    [this.#frame, this.#target, this.#follows] = [undefined, undefined, true];
    this.refresh();
  }

  get scale(): number {
    return this.#camera.scale;
  }

  cellAt(point: Point): Cell {
    return cellAt(this.#camera, point);
  }

  shows(cell: Cell): boolean {
    return shows(this.#camera, this.canvas, areaOfCell(cell));
  }

  pan(by: Point): void {
    this.#letGo();
    this.#moveTo(panned(this.#camera, by));
  }

  zoom(factor: number, point: Point): void {
    this.#letGo();
    this.#moveTo(zoomed(this.#camera, factor, point));
  }

  /** Zooms about the middle, smoothly. */
  zoomBy(factor: number): void {
    this.#follows = false;
    this.#glideTo(zoomed(this.#target ?? this.#camera, factor, MIDDLE));
  }

  /** Shows an area. With none it shows everything, and follows that until the user moves the view. */
  fit(area?: Bounds): void {
    this.#follows = !area;
    const content = area ? { ...this.#camera, area, isGrid: false } : this.#frame;
    if (content) this.#glideTo(framed(content, this.canvas, this.ratio));
  }

  /** Keeps the view still under a hand that is editing on the plane. */
  hold(): void {
    if (!this.#frame?.isGrid) this.#letGo();
  }

  outline(kind: Outline, areas: readonly Bounds[]): void {
    this.#outlines.set(kind, areas);
    this.#schedule();
  }

  #resize(): void {
    const { canvas } = this;
    if (!this.#isSeen) return;
    this.ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width = 1, height = 1] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * this.ratio)),
    );
    if (width === canvas.width && height === canvas.height) return;
    [canvas.width, canvas.height, this.#target] = [width, height, undefined];
    const content = this.#follows && this.#frame;
    this.#moveTo(content ? framed(content, canvas, this.ratio) : this.#camera);
    this.#paint();
  }

  #letGo(): void {
    [this.#follows, this.#target] = [false, undefined];
  }

  #glideTo(target: Camera): void {
    if (!this.#target) this.#paintedAt = performance.now();
    const isInstant = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#target = isInstant ? undefined : target;
    this.#moveTo(isInstant ? target : this.#camera);
  }

  #moveTo(camera: Camera): void {
    this.#camera = camera;
    this.#schedule();
    this.refresh();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      if (this.#target) {
        const part = 1 - Math.exp((this.#paintedAt - performance.now()) / GLIDE_MS);
        this.#moveTo(eased(this.#camera, this.#target, part));
        if (this.#camera === this.#target) this.#target = undefined;
      }
      this.#paint();
    });
  }

  async #ask(): Promise<void> {
    if (this.#isAsking || !this.#needsFrame || !this.#isSeen || !this.#theme) return;
    [this.#needsFrame, this.#isAsking] = [false, true];
    const window = windowOf(this.#camera, this.canvas, this.ratio);
    const frame = await this.#fetchFrame(window, this.#theme.cells);
    if (frame) this.#take(frame);
    this.#isAsking = false;
    void this.#ask();
  }

  #take(frame: Frame): void {
    const before = this.#frame;
    this.#frame = frame;
    if (before?.isHexagonal !== frame.isHexagonal) {
      const kept = { ...this.#camera, isHexagonal: frame.isHexagonal };
      [this.#dots, this.#target] = [undefined, undefined];
      this.#moveTo(this.#follows ? framed(frame, this.canvas, this.ratio) : kept);
      return;
    }
    this.#dots = dotsOf(frame.window, frame.pixels, this.#dots);
    this.#schedule();
    const camera = this.#target ?? this.#camera;
    const isOffTarget = this.#follows && needsRefit(camera, this.canvas, this.ratio, before, frame);
    if (isOffTarget || frame.isGrid !== before.isGrid) this.fit();
  }

  #paint(): void {
    this.#paintedAt = performance.now();
    const [context, theme] = [
      this.#dots && this.canvas.getContext("2d", { alpha: false }),
      this.#theme,
    ];
    if (!context || !this.#dots || !theme) return;
    paintDots(context, this.#camera, this.#dots, theme);
    for (const [kind, areas] of this.#outlines) {
      if (areas.length === 0) continue;
      const color = cssColor(theme[OUTLINE_COLORS[kind]]);
      paintOutlines(context, this.#camera, areas, color, cssColor(theme.background));
    }
  }
}
