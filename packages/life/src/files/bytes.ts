import { show } from "@parlour/kit";
import { LifeError } from "../error.ts";
import type { Pattern } from "../pattern/pattern.ts";
import { decodeText } from "./encoding.ts";
import { gunzip } from "./gzip.ts";
import { checkFileLength } from "./limits.ts";
import { parsePattern, ruleOption, type ParseOptions } from "./parse.ts";

/** Files that are often mistaken for patterns, by their first bytes. */
const OTHER_FILES: [RegExp, string][] = [
  [/^50,4b,3,4/, "a zip archive: unpack it, and open the pattern inside"],
  [
    /^(?:89,50,4e,47|ff,d8,ff|47,49,46,38)/,
    "a picture: decode it, and give its pixels to fromImage",
  ],
];

/**
 * Reads a pattern file's bytes, in any format that {@link parsePattern} knows. They may be gzipped,
 * and in UTF-8, UTF-16 or Latin-1.
 */
export async function readPattern(
  bytes: Uint8Array | ArrayBuffer,
  options?: ParseOptions,
): Promise<Pattern> {
  ruleOption(options);
  let data = viewOf(bytes);
  checkFileLength(data.length);
  if (data[0] === 0x1f && data[1] === 0x8b) data = await gunzip(data);
  const start = Array.from(data.subarray(0, 4), (byte) => byte.toString(16)).join();
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) throw new LifeError("INVALID_PATTERN", `The file is ${other[1]}`);
  return parsePattern(decodeText(data), options);
}

function viewOf(bytes: unknown): Uint8Array {
  // Neither test is `instanceof`, which fails for the buffers of a frame or a test's sandbox.
  const isBuffer = Object.prototype.toString.call(bytes) === "[object ArrayBuffer]";
  if (isBuffer || ArrayBuffer.isView(bytes)) {
    const view = bytes as ArrayBufferView;
    // A buffer that has been transferred away is empty, and cannot be viewed.
    if (view.byteLength === 0) return new Uint8Array();
    if (isBuffer) return new Uint8Array(bytes as ArrayBuffer);
    return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  }
  const message = `A file's bytes must be a Uint8Array or an ArrayBuffer, not ${show(bytes)}; parsePattern takes text`;
  throw new LifeError("INVALID_ARGUMENT", message);
}
