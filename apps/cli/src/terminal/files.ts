import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./failure.ts";

/** What to call a path in a message. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it passes the limit. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = () =>
    new InputError(`${inputName(path)} is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-" && (await stat(path)).size > maxBytes) throw tooLarge();
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge();
      chunks.push(chunk);
    }
  } catch (error) {
    throw explain(error, `Cannot read ${inputName(path)}`);
  }
  return Buffer.concat(chunks);
}

/** A system error as a message for the user. Any other error is returned as it is. */
export function explain(error: unknown, attempt: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const reason = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return new InputError(`${attempt}: ${reason ?? String(code)}`);
}
