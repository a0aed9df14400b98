import { existsSync } from "node:fs";
import { fileKind, type FileKind } from "@parlour/kit/bytes";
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
const UNREAD_PICTURES = new Set<FileKind | undefined>(["gif", "webp", "avif", "heif"]);
/** An apgcode, perhaps with its rule, as against a file that is named after one. */
const APGCODE = /^x[spq]\d+_[^./]*(\/[^.]*)?$/;
/** A soup of a search, by its seed and number. */
const SOUP = /^soup:(.*):(\d+)$/s;

/** Opens an apgcode, a soup, a pattern file or a picture, which is first shrunk to `room` if that is given. */
export async function openPattern(
  path: string,
  options: FileOptions,
  room?: Size,
): Promise<{ pattern: Pattern; isPicture: boolean }> {
  const { rule, threshold, invert } = options;
  // A wrong rule is the option's fault, and must not be blamed on the file.
  if (rule !== undefined) describeRule(rule);
  const [, seed = "", number] = SOUP.exec(path) ?? [];
  if (number && !existsSync(path)) {
    refusePictureOptions(options);
    const { soup } = await import("@parlour/life/search");
    return { pattern: withRule(soup(seed, Number(number)), rule ?? "B3/S23"), isPicture: false };
  }
  const name = inputName(path);
  const isCode = APGCODE.test(path) && !existsSync(path);
  const bytes = isCode ? Buffer.from(path) : await readInput(path, MAX_FILE_BYTES);
  const kind = fileKind(bytes);
  if (UNREAD_PICTURES.has(kind)) {
    throw new InputError(
      `${name} is a kind of picture that cannot be read: save it as PNG or JPEG`,
    );
  }
  if (kind === "png" || kind === "jpg") {
    const { decodePicture } = await import("./picture.ts");
    const pattern = fromImage(await decodePicture(bytes, name, room), { threshold, invert });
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
