import type { Bounds } from "@parlour/life";
import { extentOf, fitted, spanning, windowOf, type Size } from "../view/camera.ts";
import { dotsOf, paintDots } from "../view/paint.ts";
import type { Theme } from "../view/theme.ts";
import { contentOf } from "./grid.ts";
import { World } from "./world.ts";

export interface Film extends Size {
  readonly count: number;
  readonly stride: bigint;
  readonly theme: Theme;
}

const MAX_CELL_PIXELS = 24;

/** Pictures of a world and of a copy that runs ahead, in one frame that holds all their cells. */
export async function picturesOf(world: World, film: Film, signal: AbortSignal) {
  const { count, stride, theme } = film;
  async function* worlds() {
    yield world;
    let copy: World | undefined;
    for (let made = 1; made < count; made++) {
      copy ??= new World(world.universe.toPattern());
      await copy.advance(stride, signal);
      yield copy;
    }
  }

  const { area: first, isGrid, isHexagonal } = contentOf(world.universe, world.rule);
  let area: Bounds = first;
  if (!isGrid) {
    for await (const { universe } of worlds()) area = spanning(area, universe.bounds ?? area);
    area = { x: area.x - 1n, y: area.y - 1n, width: area.width + 2n, height: area.height + 2n };
  }
  const fit = fitted(area, isHexagonal, film, 1, MAX_CELL_PIXELS);
  const camera = { ...fit, scale: fit.scale < 1 ? fit.scale : Math.floor(fit.scale) };
  const extent = extentOf(area, isHexagonal);
  const [width = 1, height = 1] = (["width", "height"] as const).map((side) =>
    Math.min(film[side], Math.ceil(extent[side] * camera.scale)),
  );
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return [];
  const window = windowOf(camera, context.canvas, 1);
  const pictures = [];
  for await (const each of worlds()) {
    paintDots(context, camera, dotsOf(window, each.draw(window, theme.cells)), theme);
    pictures.push(context.getImageData(0, 0, width, height));
  }
  return pictures;
}
