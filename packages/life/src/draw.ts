import { checkInteger, checkOptions, isRecord, show } from "@parlour/kit";
import { LifeError } from "./error.ts";

/** Pixels to draw into, shaped as an `ImageData`: red, green, blue and alpha, row by row. */
export interface PixelBuffer {
  /** Four bytes a pixel. */
  readonly data: Uint8ClampedArray | Uint8Array;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
}

/** What a cell is. Only a Generations rule has dying cells. */
export type CellState = "dead" | "newborn" | "older" | "dying";

/** Red, green, blue and, if not opaque, alpha: each a whole number from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number, alpha?: number];

/** The window to draw, and its colours. */
export interface DrawOptions {
  /** The column at the image's left edge, 0 by default. It may be fractional, or outside the grid. */
  readonly x?: number;
  /** The row at the image's top edge, 0 by default. It may be fractional, or outside the grid. */
  readonly y?: number;
  /**
   * Pixels across a cell, 1 by default. Below 1 a pixel covers many cells, and shows the first of
   * newborn, older and dying that is among them.
   */
  readonly scale?: number;
  /**
   * By default newborn cells are green, older ones blue and dying ones orange, on near black.
   * What is `outside` a bounded grid is transparent. A rule that has colours of its own, as
   * `describeRule` tells, is drawn in those, or in `states`, which has one for each state from 0 on.
   * There `dead` alone applies, and a pixel shows its highest state, a live one before a mark.
   */
  readonly colors?: Readonly<Partial<Record<CellState | "outside", Color>>> & {
    readonly states?: readonly Color[];
  };
}

/** A checked call of `draw`. Colours are packed as `pixels` holds them. */
export interface View {
  readonly pixels: Int32Array;
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly colors: Readonly<Record<CellState | "outside", number>> & {
    readonly states?: readonly number[];
  };
}

/** What drawing needs of a rule. */
interface Palette {
  readonly colors?: readonly Color[] | undefined;
}

const MAX_SIDE = 65536;

const DEFAULT_COLORS = {
  dead: [13, 17, 23],
  newborn: [110, 231, 130],
  older: [56, 120, 240],
  dying: [176, 88, 32],
  outside: [0, 0, 0, 0],
};

/** Checks the arguments of a `draw`, and has `paint` set every pixel. */
export function drawWith(
  image: unknown,
  options: unknown,
  rule: Palette,
  paint: (view: View) => void,
): void {
  const { data, width, height } = checkImage(image);
  const given = checkOptions(LifeError, options, ["x", "y", "scale", "colors"]);
  const { x = 0, y = 0, scale = 1 } = given;
  // Whole pixels can be written only where they start on a multiple of four bytes.
  const bytes = data.byteOffset % 4 ? new Uint8Array(data.length) : data;
  paint({
    pixels: new Int32Array(bytes.buffer, bytes.byteOffset, width * height),
    width,
    height,
    x: checkFinite("x", x),
    y: checkFinite("y", y),
    scale: checkScale(scale),
    colors: packColors(given.colors, rule),
  });
  if (bytes !== data) data.set(bytes);
}

function checkImage(image: unknown): PixelBuffer {
  const fields = isRecord(image) ? image : {};
  const width = checkInteger(LifeError, "The image's width", fields.width, 0, MAX_SIDE);
  const height = checkInteger(LifeError, "The image's height", fields.height, 0, MAX_SIDE);
  const data = fields.data as Uint8Array;
  const length = width * height * 4;
  // `instanceof` would refuse the arrays of another frame or context.
  if (ArrayBuffer.isView(data) && data.length === length && data.byteLength === length) {
    return { data, width, height };
  }
  const message = `The image's data must be a Uint8ClampedArray of ${length} bytes`;
  throw new LifeError("INVALID_ARGUMENT", message);
}

function checkFinite(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new LifeError("INVALID_ARGUMENT", `${name} must be a finite number, not ${show(value)}`);
}

function checkScale(scale: unknown): number {
  if (typeof scale === "number" && Number.isFinite(scale) && scale > 0) return scale;
  throw new LifeError("INVALID_ARGUMENT", `scale must be a positive number, not ${show(scale)}`);
}

function packColors(colors: unknown, rule: Palette): View["colors"] {
  const given = checkOptions(LifeError, colors, [...Object.keys(DEFAULT_COLORS), "states"]);
  const { dead, states = [] } = given;
  if (!Array.isArray(states))
    throw new LifeError("INVALID_ARGUMENT", "colors.states must be a list of colours");
  const packed = Object.entries(DEFAULT_COLORS).map(([name, usual]) => [
    name,
    packColor(name, given[name] === undefined ? usual : given[name]),
  ]);
  const own = rule.colors?.map((color, state) =>
    packColor(`states[${state}]`, states[state] ?? (state === 0 ? dead : undefined) ?? color),
  );
  return { ...Object.fromEntries(packed), states: own } as View["colors"];
}

/** A colour as one word, in the platform's byte order. */
function packColor(name: string, color: unknown): number | undefined {
  const channels = Array.isArray(color) ? [...(color as unknown[])] : [];
  if (channels.length === 3) channels.push(255);
  if (channels.length !== 4 || !channels.every(isByte)) {
    const message = `colors.${name} must be [red, green, blue, alpha?], each from 0 to 255`;
    throw new LifeError("INVALID_ARGUMENT", message);
  }
  return new Int32Array(Uint8Array.from(channels).buffer)[0];
}

const isByte = (value: unknown): value is number =>
  typeof value === "number" && (value & 255) === value;
