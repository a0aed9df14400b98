/* A share token is "1." and then a save's text as UTF-8, zlib-compressed, in unpadded base64url. */

const VERSION = 1;
/** Half of the longest address that Chromium opens. */
const MAX_TOKEN_LENGTH = 1_000_000;
const MAX_BYTES = 8_000_000;
/** Deflate expands about 1,000 times at most, so one slice cannot run far past the cap. */
const SLICE_BYTES = 1024;

const DAMAGED = "The link is damaged, or was cut short on its way here";
const TOO_LARGE = "The link holds more than a shared game can";

export async function packToken(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size <= MAX_BYTES) {
    const stream = plain.stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const token = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    if (token.length <= MAX_TOKEN_LENGTH) return token;
  }
  throw new Error("This game is too large for a link. Export it as a file instead");
}

export async function unpackToken(token: string): Promise<string> {
  if (token.length > MAX_TOKEN_LENGTH) throw new Error(TOO_LARGE);
  const [, version, payload = ""] = /^(\d+)\.(.*)$/.exec(token) ?? [];
  if (Number(version) > VERSION) throw new Error("The link is from a newer version of Parlour");
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  const text = await inflate(payload).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  if (text === undefined) throw new Error(TOO_LARGE);
  return text;
}

/** The payload's text, or `undefined` as soon as it passes the cap. */
async function inflate(payload: string): Promise<string | undefined> {
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let offset = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += SLICE_BYTES)));
    },
  })
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();

  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
