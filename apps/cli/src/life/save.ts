import { gzipSync } from "node:zlib";
import { formatPattern, type PatternFormat, type Universe } from "@parlour/life";
import { UsageError } from "../terminal/failure.ts";
import { checkWritable, writeWhole } from "../terminal/write.ts";
import { areaOf } from "./area.ts";

const FORMATS = new Map<string, PatternFormat>([
  ["rle", "rle"],
  ["cells", "plaintext"],
  ["lif", "life106"],
  ["life", "life106"],
  ["mc", "macrocell"],
]);

const MAX_CELL_PIXELS = 16;
const USUAL_SIDE = 1024;
const MAX_SIDE = 4096;

// Dark on white, so that the picture reads back as the same shape.
const PRINT_COLOURS = {
  dead: [255, 255, 255],
  outside: [255, 255, 255],
  newborn: [16, 150, 64],
  older: [24, 56, 168],
  dying: [244, 196, 150],
} as const;

/** Checks a path's ending and permissions before the work, and returns what writes to it afterwards. */
export async function prepareSave(path: string): Promise<(universe: Universe) => Promise<void>> {
  const [, ending = "", gzip] = /\.(rle|cells|life?|mc|png)(\.gz)?$/.exec(path.toLowerCase()) ?? [];
  const format = FORMATS.get(ending);
  if (!format && (ending !== "png" || gzip)) {
    throw new UsageError(
      `Cannot tell a format from ${path}: end it with .rle, .cells, .lif or .mc (add .gz to compress), or .png`,
    );
  }
  await checkWritable(path);
  return async (universe) => {
    const data = format ? formatPattern(universe.toPattern(), format) : await drawPng(universe);
    await writeWhole(path, gzip ? gzipSync(data) : data);
  };
}

async function drawPng(universe: Universe): Promise<Uint8Array> {
  const area = areaOf(universe);
  const longest = Math.max(Number(area.width), Number(area.height));
  const scale =
    longest > MAX_SIDE
      ? 2 ** Math.floor(Math.log2(MAX_SIDE / longest))
      : Math.min(MAX_CELL_PIXELS, Math.ceil(USUAL_SIDE / longest));
  const width = Math.ceil(Number(area.width) * scale);
  const height = Math.ceil(Number(area.height) * scale);
  const image = { data: new Uint8Array(width * height * 4), width, height };
  universe.draw(image, { x: area.x, y: area.y, scale, colors: PRINT_COLOURS });
  return (await import("./picture.ts")).encodePng(image);
}
