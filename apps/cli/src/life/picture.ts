import { inflateSync } from "node:zlib";
import type { PixelBuffer } from "@parlour/life";
import { imageMeta } from "image-meta";
import { decode as decodeJpeg } from "jpeg-js";
import { PNG } from "pngjs";
import { InputError } from "../terminal/failure.ts";

const MAX_MEGAPIXELS = 68;
const JPEG_MEMORY_MB = 2048;
const PNG_SIGNATURE_BYTES = 8;
/** Four channels of 16 bits, and the filter byte of a row one pixel wide. */
const MOST_PNG_BYTES_A_PIXEL = 9;

/** The pixels of a PNG or JPEG file, the right way up. Its size is checked before it is decoded. */
export function decodePicture(bytes: Uint8Array, name: string): PixelBuffer {
  try {
    const { type, width, height, orientation = 1 } = imageMeta(bytes);
    if (width * height > MAX_MEGAPIXELS * 1e6) {
      throw new InputError(
        `${name} has ${width} × ${height} pixels; the limit is ${MAX_MEGAPIXELS} million`,
      );
    }
    if (width * height === 0) throw new Error("it has no pixels");
    if (type === "png") return decodePng(bytes, width * height);
    const limits = { maxResolutionInMP: MAX_MEGAPIXELS, maxMemoryUsageInMB: JPEG_MEMORY_MB };
    return turnUpright(decodeJpeg(bytes, { useTArray: true, ...limits }), orientation);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is a damaged picture: ${(error as Error).message}`);
  }
}

export function encodePng({ data, width, height }: PixelBuffer): Uint8Array {
  const png = new PNG({ width, height });
  png.data.set(data);
  // Flat colours pack best unfiltered, and trying each filter costs five times as long.
  return PNG.sync.write(png, { filterType: 0 });
}

// pngjs refuses bytes after the last chunk, and inflates an interlaced picture without a bound.
function decodePng(bytes: Uint8Array, pixels: number): PixelBuffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const packed: Buffer[] = [];
  let end = PNG_SIGNATURE_BYTES;
  for (let type = ""; type !== "IEND";) {
    if (end + 12 > file.length) throw new Error("it is cut short");
    const length = file.readUInt32BE(end);
    type = file.toString("latin1", end + 4, end + 8);
    if (type === "IHDR" && end > PNG_SIGNATURE_BYTES) throw new Error("it states two sizes");
    if (type === "IDAT") packed.push(file.subarray(end + 8, end + 8 + length));
    end += length + 12;
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: pixels * MOST_PNG_BYTES_A_PIXEL });
  return PNG.sync.read(file.subarray(0, end));
}

/** A camera stores its pixels as the sensor lay, and an Exif orientation from 1 to 8 to say so. */
function turnUpright(picture: PixelBuffer, orientation: number): PixelBuffer {
  if (orientation < 2 || orientation > 8) return picture;
  const swaps = orientation >= 5;
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const { width, height } = picture;
  const stored = new Uint32Array(picture.data.buffer, picture.data.byteOffset, width * height);
  const upright = new Uint32Array(stored.length);
  stored.forEach((pixel, index) => {
    const column = index % width;
    const row = (index - column) / width;
    const x = mirrorsX ? width - 1 - column : column;
    const y = mirrorsY ? height - 1 - row : row;
    upright[swaps ? x * height + y : y * width + x] = pixel;
  });
  const data = new Uint8Array(upright.buffer);
  return swaps ? { data, width: height, height: width } : { data, width, height };
}

/** Shrinks a picture to fit, keeping its shape. A new pixel is the average of those it covers. */
export function shrinkToFit(
  picture: PixelBuffer,
  maxWidth: number,
  maxHeight: number,
): PixelBuffer {
  const factor = Math.min(maxWidth / picture.width, maxHeight / picture.height);
  if (factor >= 1) return picture;
  const width = Math.max(1, Math.round(picture.width * factor));
  const height = Math.max(1, Math.round(picture.height * factor));
  const data = new Uint8ClampedArray(width * height * 4);
  const edge = (index: number, from: number, to: number) => Math.floor((index * from) / to);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [edge(y, picture.height, height), edge(y + 1, picture.height, height)];
    for (let x = 0; x < width; x++) {
      const [left, right] = [edge(x, picture.width, width), edge(x + 1, picture.width, width)];
      data.set(averageColour(picture, left, top, right, bottom), (y * width + x) * 4);
    }
  }
  return { data, width, height };
}

// Colours are weighted by opacity: a transparent pixel's own colour, often black, is not seen.
function averageColour(
  picture: PixelBuffer,
  left: number,
  top: number,
  right: number,
  bottom: number,
) {
  const { data, width } = picture;
  let [red, green, blue, opacity] = [0, 0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
      const alpha = data[at + 3] ?? 0;
      red += (data[at] ?? 0) * alpha;
      green += (data[at + 1] ?? 0) * alpha;
      blue += (data[at + 2] ?? 0) * alpha;
      opacity += alpha;
    }
  }
  const weight = opacity || 1;
  return [red / weight, green / weight, blue / weight, opacity / ((right - left) * (bottom - top))];
}
