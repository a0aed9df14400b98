// Every platform has these, but only the DOM's and Node's typings declare them.
interface Stream {
  pipeThrough(transform: unknown): Stream;
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> };
}
declare const ReadableStream: new (source: {
  pull(queue: { enqueue(bytes: Uint8Array): void; close(): void }): void;
}) => Stream;
declare const DecompressionStream: new (format: string) => unknown;

/** A browser unpacks all of a slice at once, to as much as a thousand times its size. */
const SLICE = 1 << 14;

/** Unpacks gzip or zlib. Gives `undefined` as soon as it passes `maxBytes`, and throws on damage. */
export async function inflate(
  bytes: Uint8Array,
  format: "gzip" | "deflate",
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  let at = 0;
  const reader = new ReadableStream({
    pull(queue) {
      if (at < bytes.length) queue.enqueue(bytes.slice(at, (at += SLICE)));
      else queue.close();
    },
  })
    .pipeThrough(new DecompressionStream(format))
    .getReader();

  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value);) {
    length += chunk.length;
    if (length > maxBytes) return reader.cancel().then(() => undefined);
    chunks.push(chunk);
  }
  const whole = new Uint8Array(length);
  for (const chunk of chunks.reverse()) whole.set(chunk, (length -= chunk.length));
  return whole;
}
