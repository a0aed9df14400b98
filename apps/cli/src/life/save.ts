import { gzipSync } from "node:zlib";
import { formatPattern, type Pattern, type PatternFormat, type Universe } from "@parlour/life";
import { UsageError } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";
import { safeLines } from "../terminal/text.ts";
import { checkWritable, writeWhole } from "../terminal/write.ts";
import { animate } from "./animation.ts";
import { areaOf } from "./area.ts";
import { drawArea, drawSvg, scaleFor } from "./drawing.ts";

const FORMATS = new Map<string, PatternFormat>([
  ["rle", "rle"],
  ["cells", "plaintext"],
  ["lif", "life106"],
  ["life", "life106"],
  ["mc", "macrocell"],
]);

const USUAL_SIDE = 1024;
const MAX_SIDE = 4096;

type Result<Value> = (end: Universe, start: Pattern) => Value | Promise<Value>;

const PICTURES = new Map<string, Result<string | Uint8Array>>([
  ["png", drawPng],
  ["svg", drawSvg],
  ["gif", animate],
]);

/** Checks a path's ending and permissions before the work, and returns what writes to it afterwards. */
export async function prepareSave(path: string): Promise<Result<void>> {
  if (path === "-") return (end) => print(safeLines(formatPattern(end.toPattern()).trimEnd()));
  const [, ending = "", gzip] = /\.(\w+?)(\.gz)?$/.exec(path.toLowerCase()) ?? [];
  const format = FORMATS.get(ending);
  const write = format
    ? (end: Universe) => formatPattern(end.toPattern(), format)
    : !gzip && PICTURES.get(ending);
  if (!write) {
    throw new UsageError(
      `Cannot tell a format from ${path}: end it with .rle, .cells, .lif or .mc (add .gz to compress), or .png, .svg or .gif`,
    );
  }
  await checkWritable(path);
  return async (end, start) => {
    const data = await write(end, start);
    await writeWhole(path, gzip ? gzipSync(data) : data);
  };
}

async function drawPng(universe: Universe): Promise<Uint8Array> {
  const area = areaOf(universe);
  const image = drawArea(universe, area, scaleFor(area, USUAL_SIDE, MAX_SIDE));
  return (await import("./picture.ts")).encodePng(image);
}
