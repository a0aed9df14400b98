import { access, constants, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "./failure.ts";
import { explain } from "./files.ts";

const WRITE_BITS = 0o222;

/** Refuses a path that cannot be written, and says whether it is a pipe or a device. */
export async function checkWritable(path: string): Promise<{ isStream: boolean }> {
  const refuse = (reason: string): never => {
    throw new InputError(`Cannot write ${path}: ${reason}`);
  };
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) refuse("it is a folder");
  if (existing && !existing.isFile()) return { isStream: true };
  // Renaming over a file asks only its folder's leave, and root has leave for everything.
  if (existing && !(existing.mode & WRITE_BITS && (await mayWrite(path)))) {
    refuse("it is read-only");
  }
  if (!(await mayWrite(dirname(existing ? await realpath(path) : path)))) {
    refuse("its folder is missing or closed to you");
  }
  return { isStream: false };
}

function mayWrite(path: string): Promise<boolean> {
  return access(path, constants.W_OK).then(
    () => true,
    () => false,
  );
}

/** Writes a file whole or not at all. A pipe or a device is written to, not replaced. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const { isStream } = await checkWritable(path);
  try {
    if (isStream) await writeFile(path, data);
    // The library's own write would take a full disk's short count for success.
    else
      await writeFileAtomic(path, "", {
        // eslint-disable-next-line @typescript-eslint/no-misused-promises -- awaited; the types are old
        tmpfileCreated: (draft) => writeFile(draft, data, { flag: "r+" }),
      });
  } catch (error) {
    throw explain(error, `Cannot write ${path}`);
  }
}
