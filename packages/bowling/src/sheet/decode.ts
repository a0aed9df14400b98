import { show } from "@parlour/kit";
import { BowlingError } from "../error.ts";
import { checkLimit, MOST_LINES } from "./limits.ts";

// Browsers, workers and Node all have it, but no type library that an engine may use declares it.
declare const TextDecoder: new (label: string) => {
  readonly encoding: string;
  decode(bytes: Uint8Array): string;
};

const LINE_FEED = 10;
const SAMPLE_BYTES = 4096;

const OTHER_FORMATS = [
  ["PK\x03\x04", 'is a workbook: open it with readWorkbook from "@parlour/bowling/xlsx" first'],
  ["\xd0\xcf\x11\xe0", "is an old or protected Excel file: save it as .xlsx or CSV"],
  ["%PDF", "is a PDF: export the scores as CSV"],
] as const;

/** What Windows-1252 has from 0x80 on. Some releases of Node decode these as controls. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function decodeAs(label: unknown, bytes: Uint8Array): string {
  let decoder;
  try {
    decoder = new TextDecoder(label as string);
  } catch {
    const message = `Unknown encoding ${show(label)}: use a name such as utf-8, windows-1251 or shift_jis`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  const text = decoder.decode(bytes);
  if (decoder.encoding !== "windows-1252") return text;
  return text.replace(/[\x80-\x9f]/g, (sign) => WINDOWS_SIGNS.charAt(sign.charCodeAt(0) - 0x80));
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, and the first line taken for the last. */
export function decode(bytes: Uint8Array): { text: string; guessedAt?: number } {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  for (const [signature, reason] of OTHER_FORMATS) {
    if (start.startsWith(signature)) throw new BowlingError("INVALID_SHEET", `The file ${reason}`);
  }
  // UTF-16 with no mark shows itself by the zero half of every digit and separator.
  const zeros = (parity: number) =>
    bytes.subarray(0, SAMPLE_BYTES).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const leaning = (zeros(1) - zeros(0)) / start.length;
  if (start.startsWith("\xff\xfe") || leaning > 0.25) return { text: decodeAs("utf-16le", bytes) };
  if (start.startsWith("\xfe\xff") || leaning < -0.25) return { text: decodeAs("utf-16be", bytes) };

  const text = decodeAs("utf-8", bytes);
  return text.includes("\ufffd") ? mendLines(text, bytes) : { text };
}

/** Only lines that are not UTF-8 are read again, so one pasted from elsewhere spoils no other. */
function mendLines(text: string, bytes: Uint8Array): { text: string; guessedAt?: number } {
  const pieces = [];
  let guessedAt: number | undefined;
  for (let at = 0, byteAt = 0, line = 1; at < text.length; line++) {
    checkLimit(line, MOST_LINES, "lines");
    const end = text.indexOf("\n", at) + 1 || text.length;
    const byteEnd = bytes.indexOf(LINE_FEED, byteAt) + 1 || bytes.length;
    let piece = text.slice(at, end);
    if (piece.includes("\ufffd")) {
      const western = decodeAs("windows-1252", bytes.subarray(byteAt, byteEnd));
      // The replacement character may be there in its own right, as good UTF-8.
      if (!western.includes("ï¿½")) {
        piece = western;
        guessedAt ??= line;
      }
    }
    pieces.push(piece);
    at = end;
    byteAt = byteEnd;
  }
  return { text: pieces.join(""), guessedAt };
}
