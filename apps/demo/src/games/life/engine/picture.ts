import { describeRule, type Universe } from "@parlour/life";
import { fitted, windowOf, type Window } from "../board/camera.ts";
import { CELL_COLOURS } from "../board/colours.ts";
import { dotsOf, paintDots } from "../board/paint.ts";
import { areaOf } from "./surface.ts";

const MAX_PICTURE_SIZE = { width: 2048, height: 2048 };
const MAX_CELL_PIXELS = 24;

export function drawWindow(universe: Universe, { x, y, width, height, level }: Window) {
  const data = new Uint8ClampedArray(width * height * 4);
  universe.draw({ data, width, height }, { x, y, scale: 2 ** -level, colors: CELL_COLOURS });
  return data;
}

/** A PNG of a whole universe, as the board would show it. */
export function pictureOf(universe: Universe): Promise<Blob> {
  const area = areaOf(universe, describeRule(universe.rule).grid);
  const fit = fitted(area, MAX_PICTURE_SIZE, 1, MAX_CELL_PIXELS);
  const camera = { ...fit, scale: fit.scale < 1 ? fit.scale : Math.floor(fit.scale) };
  const pixels = (cells: bigint) => Math.ceil(Number(cells) * camera.scale);
  const canvas = new OffscreenCanvas(pixels(area.width), pixels(area.height));
  const window = windowOf(camera, canvas, 1);
  const context = canvas.getContext("2d");
  if (context) paintDots(context, camera, dotsOf(window, drawWindow(universe, window)));
  return canvas.convertToBlob();
}
