import type { Point } from "../../../shared/ui/point.ts";
import {
  cellAt,
  eased,
  panned,
  shows,
  windowOf,
  zoomed,
  type Camera,
  type Cell,
  type Window,
} from "./camera.ts";
import { RING_COLOURS } from "./colours.ts";
import { framed, needsRefit, type Content } from "./framing.ts";
import { dotsOf, paintDots, paintRing, type Dots } from "./paint.ts";

/** What a viewport needs of a frame. */
export interface ViewportFrame extends Content {
  readonly window: Window;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

const MAX_PIXEL_RATIO = 2;
const GLIDE_MS = 90;

/** A canvas with a camera on it. It asks for one frame at a time, and only when one is needed. */
export class Viewport {
  readonly #fetchFrame: (window: Window) => Promise<ViewportFrame | undefined>;
  #context: CanvasRenderingContext2D | null = null;
  #camera: Camera = { x: 0n, y: 0n, fractionX: 0, fractionY: 0, scale: 16 };
  #target: Camera | undefined;
  #follows = true;
  #frame: ViewportFrame | undefined;
  #dots: Dots | undefined;
  #rings: { mark?: Cell | undefined; cursor?: Cell | undefined } = {};
  #needsFrame = true;
  #needsPaint = false;
  #isAsking = false;
  #isScheduled = false;
  #paintedAt = 0;
  /** Pixels of the canvas to a CSS pixel. Every point that a viewport takes is in the former. */
  ratio = 1;

  constructor(fetchFrame: (window: Window) => Promise<ViewportFrame | undefined>) {
    this.#fetchFrame = fetchFrame;
  }

  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    this.#context = canvas.getContext("2d", { alpha: false });
    const observer = new ResizeObserver(() => {
      this.ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      canvas.width = Math.max(1, Math.round(canvas.clientWidth * this.ratio));
      canvas.height = Math.max(1, Math.round(canvas.clientHeight * this.ratio));
      this.#target = undefined;
      this.#moveTo((this.#follows ? this.#fitting() : undefined) ?? this.#camera);
      this.#paint();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      this.#context = null;
      // The worker ends with the canvas, and will never answer.
      this.#isAsking = false;
    };
  };

  /** The cells have changed. */
  readonly refresh = (): void => {
    this.#needsFrame = true;
    this.#schedule();
  };

  get scale(): number {
    return this.#camera.scale;
  }

  cellAt(point: Point): Cell {
    return cellAt(this.#camera, point);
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
    this.#glideTo(zoomed(this.#target ?? this.#camera, factor, { x: 0, y: 0 }));
  }

  /** Shows everything, and goes on doing so as it grows, until the user moves the view. */
  fit(): void {
    this.#follows = true;
    this.#glideTo(this.#fitting());
  }

  /** Keeps the view still under a hand that is drawing on the plane. */
  hold(): void {
    if (!this.#frame?.isGrid) this.#letGo();
  }

  ring(kind: keyof typeof RING_COLOURS, cell: Cell | undefined): void {
    if (this.#rings[kind] === cell) return;
    this.#rings[kind] = cell;
    this.#needsPaint = true;
    this.#schedule();
  }

  bringIntoView(): void {
    this.#context?.canvas.scrollIntoView({ block: "nearest" });
  }

  shows([x, y]: Cell): boolean {
    const canvas = this.#context?.canvas;
    return !!canvas && shows(this.#camera, canvas, { x, y, width: 1n, height: 1n });
  }

  #letGo(): void {
    this.#follows = false;
    this.#target = undefined;
  }

  #fitting(): Camera | undefined {
    const canvas = this.#context?.canvas;
    return canvas && this.#frame && framed(this.#frame, canvas, this.ratio);
  }

  #glideTo(target: Camera | undefined): void {
    if (!target) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#moveTo(target);
      return;
    }
    if (!this.#target) this.#paintedAt = performance.now();
    this.#target = target;
    this.#schedule();
  }

  #moveTo(camera: Camera): void {
    this.#camera = camera;
    this.#needsPaint = true;
    this.refresh();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => {
      this.#isScheduled = false;
      this.#tick();
    });
  }

  #tick(): void {
    if (!this.#context) return;
    if (this.#target) {
      const part = 1 - Math.exp((this.#paintedAt - performance.now()) / GLIDE_MS);
      this.#moveTo(eased(this.#camera, this.#target, part));
      if (this.#camera === this.#target) this.#target = undefined;
    }
    if (this.#needsFrame && !this.#isAsking) {
      void this.#ask(windowOf(this.#camera, this.#context.canvas, this.ratio));
    }
    if (this.#needsPaint) this.#paint();
  }

  async #ask(window: Window): Promise<void> {
    [this.#needsFrame, this.#isAsking] = [false, true];
    const frame = await this.#fetchFrame(window).finally(() => (this.#isAsking = false));
    if (frame) this.#take(frame);
    this.#schedule();
  }

  #take(frame: ViewportFrame): void {
    const [before, canvas] = [this.#frame, this.#context?.canvas];
    this.#frame = frame;
    if (!before) {
      this.#moveTo(this.#fitting() ?? this.#camera);
      return;
    }
    this.#dots = dotsOf(frame.window, frame.pixels, this.#dots);
    this.#needsPaint = true;
    const camera = this.#target ?? this.#camera;
    const isOffTarget =
      canvas && this.#follows && needsRefit(camera, canvas, this.ratio, before, frame);
    if (isOffTarget || frame.isGrid !== before.isGrid) this.fit();
  }

  #paint(): void {
    [this.#needsPaint, this.#paintedAt] = [false, performance.now()];
    if (!this.#context || !this.#dots) return;
    paintDots(this.#context, this.#camera, this.#dots);
    for (const kind of ["mark", "cursor"] as const) {
      const cell = this.#rings[kind];
      if (cell) paintRing(this.#context, this.#camera, cell, RING_COLOURS[kind]);
    }
  }
}
