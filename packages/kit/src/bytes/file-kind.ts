import { filetypename } from "magic-bytes.js";

// Only kinds that no text can be taken for: a sheet may well start with "BM", as a bitmap does.
const KINDS = ["gz", "zip", "xls", "pdf", "png", "jpg", "gif", "webp", "avif", "heif"] as const;

/** A kind of binary file. An .xlsx workbook is a `zip`. */
export type FileKind = (typeof KINDS)[number];

/** What a file's first bytes say that it is; `undefined` for text. */
export function fileKind(bytes: Uint8Array): FileKind | undefined {
  const names = filetypename(bytes);
  return KINDS.find((kind) => names.includes(kind));
}
