import { pointOf, TILED_SCALE, type Camera, type Cell, type Window } from "./camera.ts";
import { CELL_COLOURS, cssColour } from "./colours.ts";

/** What the engine drew, a pixel for each dot of a window. */
export interface Dots {
  readonly window: Window;
  readonly image: OffscreenCanvas;
}

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const BACKDROP = cssColour(CELL_COLOURS.outside);

export function dotsOf(window: Window, pixels: Uint8ClampedArray<ArrayBuffer>, spare?: Dots): Dots {
  const { width, height } = window;
  const fits = spare?.image.width === width && spare.image.height === height;
  const image = fits ? spare.image : new OffscreenCanvas(width, height);
  image.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return { window, image };
}

function cornerOf({ canvas }: Context, camera: Camera, cell: Cell) {
  const { x, y } = pointOf(camera, cell);
  return [Math.round(x + canvas.width / 2), Math.round(y + canvas.height / 2)] as const;
}

/**
 * Paints dots where the camera now sees them. They may have been drawn for an earlier view, so
 * panning and zooming never wait for the engine.
 */
export function paintDots(context: Context, camera: Camera, dots: Dots): void {
  const { width, height } = context.canvas;
  const { window, image } = dots;
  const [left, top] = cornerOf(context, camera, [window.x, window.y]);
  const dot = camera.scale * 2 ** window.level;
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = dot < 1;
  context.drawImage(image, left, top, window.width * dot, window.height * dot);
  if (camera.scale < TILED_SCALE || window.level > 0) return;

  const side = Math.round(dot);
  const stencil = context.createPattern(stencilTile(side), "repeat");
  if (!stencil) return;
  stencil.setTransform(new DOMMatrix([dot / side, 0, 0, dot / side, left, top]));
  context.imageSmoothingEnabled = dot !== side;
  context.fillStyle = stencil;
  context.fillRect(0, 0, width, height);
}

const tiles = new Map<number, OffscreenCanvas>();

/** The backdrop with one cell cut out. Tiled over the board, it rounds every cell in one fill. */
function stencilTile(side: number): OffscreenCanvas {
  const tile = tiles.get(side) ?? new OffscreenCanvas(side, side);
  const context = !tiles.has(side) && tile.getContext("2d");
  if (context) {
    const gap = Math.max(1, Math.round(side / 10));
    context.fillStyle = BACKDROP;
    context.rect(0, 0, side, side);
    context.roundRect(gap >> 1, gap >> 1, side - gap, side - gap, side / 5);
    context.fill("evenodd");
    tiles.set(side, tile);
  }
  return tile;
}

/** Draws a ring around one cell, large enough to be seen however small the cell is. */
export function paintRing(context: Context, camera: Camera, cell: Cell, colour: string): void {
  const [left, top] = cornerOf(context, camera, cell);
  const side = Math.max(camera.scale, 8);
  const inset = (camera.scale - side) / 2;
  context.beginPath();
  context.roundRect(left + inset, top + inset, side, side, side / 4);
  // A dark rim sets the ring off from a light cell.
  for (const [style, share] of [
    [BACKDROP, 3],
    [colour, 1],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = share * Math.max(1.5, side / 10);
    context.stroke();
  }
}
