import { createReadStream } from "node:fs";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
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

/** Writes a file whole or not at all: beside its place first, then renamed over it. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe cannot be renamed over, and must not be.
    if (existing && !existing.isFile()) await writeFile(path, data);
    else await replaceFile(existing ? await realpath(path) : path, data, existing?.mode);
  } catch (error) {
    throw explain(error, `Cannot write ${path}`);
  }
}

async function replaceFile(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 50)}.${crypto.randomUUID()}`);
  const file = await open(draft, "wx", mode);
  try {
    try {
      await file.writeFile(data);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

function explain(error: unknown, attempt: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const reason = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return new InputError(`${attempt}: ${reason ?? String(code)}`);
}
