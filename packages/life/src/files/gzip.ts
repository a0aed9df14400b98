import { LifeError } from "../error.ts";
import { checkFileLength } from "./limits.ts";

// Every platform has it, but only the DOM's and Node's typings declare it.
declare const DecompressionStream: new (format: "gzip") => {
  writable: { getWriter(): { write(bytes: Uint8Array): Promise<void>; close(): Promise<void> } };
  readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
};

/** A browser unpacks all of a slice at once, to as much as a thousand times its size. */
const SLICE = 1 << 15;

/** Unpacks gzip, and gives up as soon as the result is longer than a file may be. */
export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async () => {
    for (let at = 0; at < bytes.length; at += SLICE)
      await writer.write(bytes.slice(at, at + SLICE));
    await writer.close();
  };
  // Whatever stops the writer stops the reader too, and is reported there.
  feed().catch(() => undefined);

  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for (let chunk; (chunk = (await reader.read()).value);) {
      chunks.push(chunk);
      checkFileLength((length += chunk.length));
    }
  } catch (cause) {
    reader.cancel().catch(() => undefined);
    if (cause instanceof LifeError) throw cause;
    throw new LifeError("INVALID_PATTERN", "The gzip file is damaged or cut short", { cause });
  }
  const whole = new Uint8Array(length);
  for (const chunk of chunks.reverse()) whole.set(chunk, (length -= chunk.length));
  return whole;
}
