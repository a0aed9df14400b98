// General detectors guess among dozens of encodings, and miss short files and unmarked UTF-16.
// @ts-expect-error These recognisers have no types. The package's index adds 40 kB of tables.
import recognisers from "encoding-japanese/src/encoding-detect.js";
import isUtf8 from "isutf8";

const { isUTF16BE, isUTF16LE } = recognisers as Record<
  "isUTF16BE" | "isUTF16LE",
  (bytes: Uint8Array) => boolean
>;

// Every platform has it, but only the DOM's and Node's typings declare it.
declare const TextDecoder: new (encoding: string) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

/** The text of bytes in a known encoding. An unknown name is a `RangeError`. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node takes Windows-1252's dashes and quotes for control characters.
  return decoder.decode(bytes, { stream: /^(?!utf-8$)/.test(encoding) }) + decoder.decode();
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, and the first line taken for the last. */
export function decodeText(bytes: Uint8Array): { text: string; guessedAt?: number } {
  // A byte-order mark first, then the zero halves of digits and separators.
  for (const start of [bytes.subarray(0, 2), bytes.subarray(0, 32)]) {
    if (isUTF16LE(start)) return { text: decodeAs("utf-16le", bytes) };
    if (isUTF16BE(start)) return { text: decodeAs("utf-16be", bytes) };
  }
  if (isUtf8(bytes)) return { text: decodeAs("utf-8", bytes) };

  // Line by line, so that one pasted from elsewhere spoils no other. A byte is a character here.
  const western = decodeAs("windows-1252", bytes);
  let guessedAt: number | undefined;
  const text = western.replace(/^.*[^\0-\x7f].*/gm, (line, at: number) => {
    const own = bytes.subarray(at, at + line.length);
    if (isUtf8(own)) return decodeAs("utf-8", own);
    guessedAt ??= western.slice(0, at).split(/\r\n?|\n/).length;
    return line;
  });
  return { text, guessedAt };
}
