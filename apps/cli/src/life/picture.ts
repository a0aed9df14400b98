import type { PixelBuffer } from "@parlour/life";
import sharp from "sharp";
import { InputError } from "../terminal/failure.ts";
import type { Size } from "./options.ts";

const MAX_MEGAPIXELS = 68;

/** The pixels of a PNG or JPEG file, the right way up, and shrunk to `room` if that is given. */
export async function decodePicture(
  bytes: Uint8Array,
  name: string,
  room?: Size,
): Promise<PixelBuffer> {
  const refuse = (error: Error): never => {
    throw new InputError(
      `${name} is a picture that is damaged or cut short (${error.message.trim()})`,
    );
  };
  // A threshold applies to the levels in the file, whatever colour profile comes with them.
  const image = sharp(bytes, { limitInputPixels: false, failOn: "error", ignoreIcc: true });
  const { width, height } = await image.metadata().catch(refuse);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new InputError(
      `${name} has ${width} × ${height} pixels; the limit is ${MAX_MEGAPIXELS} million`,
    );
  }
  const { data, info } = await image
    .autoOrient()
    .resize({ ...room, fit: "inside", withoutEnlargement: true })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  return { data, width: info.width, height: info.height };
}

export function encodePng({ data, width, height }: PixelBuffer): Promise<Uint8Array> {
  return sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** An animation that loops. Its frames lie one below another. */
export function encodeGif({ data, width, height }: PixelBuffer, frames: number, delay: number) {
  return sharp(data, { raw: { width, height, channels: 4, pageHeight: height / frames } })
    .gif({
      delay: Array<number>(frames).fill(delay),
      colours: 16,
      dither: 0,
      effort: 1,
      keepDuplicateFrames: true,
    })
    .toBuffer();
}
