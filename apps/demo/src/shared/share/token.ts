/* A share token is "1." and then a save's text as UTF-8, zlib-compressed, in unpadded base64url. */
import { inflate } from "@parlour/kit/bytes";
import { fromUint8Array, toUint8Array } from "js-base64";

const VERSION = 1;
/** Half of the longest address that Chromium opens. */
const MAX_TOKEN_LENGTH = 1_000_000;
const MAX_BYTES = 8_000_000;

const DAMAGED = "The link is damaged, or was cut short on its way here";
const TOO_LARGE = "The link holds more than a shared game can";

export async function packToken(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size <= MAX_BYTES) {
    const stream = plain.stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const token = `${VERSION}.${fromUint8Array(bytes, true)}`;
    if (token.length <= MAX_TOKEN_LENGTH) return token;
  }
  throw new Error("This game is too large for a link. Export it as a file instead");
}

export async function unpackToken(token: string): Promise<string> {
  if (token.length > MAX_TOKEN_LENGTH) throw new Error(TOO_LARGE);
  const [, version, payload = ""] = /^(\d+)\.(.*)$/.exec(token) ?? [];
  if (Number(version) > VERSION) throw new Error("The link is from a newer version of Parlour");
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  let plain;
  try {
    plain = await inflate(toUint8Array(payload), "deflate", MAX_BYTES);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (!plain) throw new Error(TOO_LARGE);
  return new TextDecoder().decode(plain);
}
