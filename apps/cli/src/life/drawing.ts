import { describeRule, type Bounds, type Universe } from "@parlour/life";
import { areaOf } from "./area.ts";

const MAX_CELL_PIXELS = 16;
const USUAL_SVG_SIDE = 1024;
/** In cells. A larger pattern is drawn zoomed out. */
const MAX_SVG_SIDE = 2048;

// Dark on white, so that the picture reads back as the same shape.
const PRINT_COLOURS = {
  dead: [255, 255, 255],
  outside: [255, 255, 255],
  newborn: [16, 150, 64],
  older: [24, 56, 168],
  dying: [244, 196, 150],
} as const;

/** The pixels a cell that bring an area's longer side near the `usual`, and never past the `most`. */
export function scaleFor({ width, height }: Bounds, usual: number, most: number): number {
  const longest = Math.max(Number(width), Number(height));
  if (longest > most) return 2 ** Math.floor(Math.log2(most / longest));
  return Math.min(MAX_CELL_PIXELS, Math.ceil(usual / longest), Math.floor(most / longest));
}

/** Draws an area, moved by `dx` and `dy`, which may be fractions of a cell. */
export function drawArea(universe: Universe, area: Bounds, scale: number, dx = 0, dy = 0) {
  const width = Math.ceil(Number(area.width) * scale);
  const height = Math.ceil(Number(area.height) * scale);
  const image = { data: new Uint8Array(width * height * 4), width, height };
  // Far out, a number has no room for a fraction.
  const moved = (edge: bigint, by: number) =>
    Math.abs(Number(edge)) < 2 ** 40 ? Number(edge) + by : edge + BigInt(Math.round(by));
  universe.draw(image, {
    x: moved(area.x, dx),
    y: moved(area.y, dy),
    scale,
    colors: describeRule(universe).colors ? { outside: PRINT_COLOURS.outside } : PRINT_COLOURS,
  });
  return image;
}

/** A path for each colour, made of its runs of cells. */
export function drawSvg(universe: Universe): string {
  const area = areaOf(universe);
  const scale = scaleFor(area, 1, MAX_SVG_SIDE);
  const { data, width, height } = drawArea(universe, area, scale);
  const pixels = new DataView(data.buffer);
  const paths = new Map<number, string>();
  for (let y = 0; y < height; y++) {
    const colourAt = (x: number) => pixels.getUint32(4 * (y * width + x)) >>> 8;
    for (let x = 0, end = 0; x < width; x = end) {
      const colour = colourAt(x);
      while (end < width && colourAt(end) === colour) end++;
      if (colour !== 0xffffff)
        paths.set(colour, `${paths.get(colour) ?? ""}M${x} ${y}h${end - x}v1H${x}z`);
    }
  }
  const zoom = Math.min(MAX_CELL_PIXELS, Math.ceil(USUAL_SVG_SIDE / Math.max(width, height)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * zoom}" height="${height * zoom}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...Array.from(
      paths,
      ([colour, path]) => `<path fill="#${colour.toString(16).padStart(6, "0")}" d="${path}"/>`,
    ),
    "</svg>\n",
  ].join("\n");
}
