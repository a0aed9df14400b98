import { between, distance, type Point } from "../../../shared/ui/point.ts";
import type { Cell } from "./camera.ts";
import type { Viewport } from "./viewport.ts";

export type Tool = "plant" | "erase" | "move";

export interface Brush {
  readonly tool: Tool;
  readonly stroke: (cells: readonly Cell[], alive: boolean) => void;
  readonly endStroke: () => void;
}

/** A finger draws only once it has moved this many CSS pixels, or lifts: a second may follow. */
const FINGER_SLACK = 8;
const WHEEL_RATE = { wheel: 0.002, pinch: 0.01 };
const PIXELS_A_WHEEL_LINE = 32;

/** Has a mouse, a pen or fingers draw on a canvas, pan it and zoom it, until `signal` aborts. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  brush: Brush,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let mode: "waiting" | "drawing" | "moving" = "moving";

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: (clientX - left - width / 2) * viewport.ratio,
      y: (clientY - top - height / 2) * viewport.ratio,
    };
  }

  /** Draws every cell along the way, since a quick hand skips many between two events. */
  function drawLine(from: Point, to: Point) {
    mode = "drawing";
    viewport.hold();
    const steps = Math.ceil(distance(from, to) / Math.max(1, viewport.scale / 3));
    const cells = Array.from({ length: steps + 1 }, (_, step) =>
      viewport.cellAt(between(from, to, step / (steps || 1))),
    );
    const distinct = new Map(cells.map((cell) => [cell.join(), cell]));
    brush.stroke([...distinct.values()], brush.tool === "plant");
  }

  function press(event: PointerEvent) {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1 || brush.tool === "move" || event.button !== 0) {
      if (mode === "drawing") brush.endStroke();
      mode = "moving";
    } else if (event.pointerType === "touch") mode = "waiting";
    else drawLine(point, point);
  }

  function move(event: PointerEvent) {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    if (mode === "waiting" && distance(from, to) < FINGER_SLACK * viewport.ratio) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (mode !== "moving") drawLine(from, to);
    else if (other) pinch(other, from, to);
    else viewport.pan({ x: from.x - to.x, y: from.y - to.y });
  }

  function pinch(still: Point, from: Point, to: Point) {
    viewport.pan({ x: (from.x - to.x) / 2, y: (from.y - to.y) / 2 });
    const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    viewport.zoom(factor, between(still, to, 0.5));
  }

  function release(event: PointerEvent) {
    const point = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (point && mode === "waiting" && event.type === "pointerup") drawLine(point, point);
    if (mode === "drawing") brush.endStroke();
    mode = "moving";
  }

  // The wheel scrolls the page until the board is chosen. A trackpad's pinch comes with Ctrl.
  function turnWheel(event: WheelEvent) {
    if (!event.ctrlKey && document.activeElement !== canvas) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_A_WHEEL_LINE);
    const power = -pixels * WHEEL_RATE[event.ctrlKey ? "pinch" : "wheel"];
    viewport.zoom(2 ** Math.max(-1, Math.min(1, power)), pointOf(event));
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("wheel", turnWheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
