import {
  describeRule,
  fromImage,
  LifeError,
  readPattern,
  withRule,
  type Pattern,
} from "@parlour/life";
import { InputError, UsageError } from "../terminal/failure.ts";
import { inputName, readInput } from "../terminal/files.ts";
import type { Size } from "./options.ts";

export interface FileOptions {
  readonly rule?: string;
  readonly threshold?: number;
  readonly invert?: boolean;
}

const MAX_FILE_BYTES = 128 * 2 ** 20;
const PICTURE_START = /^(\x89PNG|\xff\xd8\xff)/;
const OTHER_PICTURE_START = /^(GIF8[79]a|RIFF....WEBP|....ftyp(avif|hei[cx]|mif1))/s;

/** Opens a pattern file or a picture, which is first shrunk to `room` if that is given. */
export async function openPattern(
  path: string,
  options: FileOptions,
  room?: Size,
): Promise<{ pattern: Pattern; isPicture: boolean }> {
  const { rule, threshold, invert } = options;
  // A wrong rule is the option's fault, and must not be blamed on the file.
  if (rule !== undefined) describeRule(rule);
  const name = inputName(path);
  const bytes = await readInput(path, MAX_FILE_BYTES);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (OTHER_PICTURE_START.test(start)) {
    throw new InputError(
      `${name} is a kind of picture that cannot be read: save it as PNG or JPEG`,
    );
  }
  if (PICTURE_START.test(start)) {
    const { decodePicture, shrinkToFit } = await import("./picture.ts");
    const whole = decodePicture(bytes, name);
    const picture = room ? shrinkToFit(whole, room.width, room.height) : whole;
    const pattern = fromImage(picture, { threshold, invert });
    return { pattern: rule === undefined ? pattern : withRule(pattern, rule), isPicture: true };
  }
  refusePictureOptions(options);
  try {
    return { pattern: await readPattern(bytes, { rule }), isPicture: false };
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new InputError(`${name}: ${error.message}`);
  }
}

export function refusePictureOptions({ threshold, invert }: FileOptions): void {
  if (threshold !== undefined || invert) {
    throw new UsageError("--threshold and --invert apply only to a picture");
  }
}
