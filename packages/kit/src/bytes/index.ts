export { fileKind, type FileKind } from "./file-kind.ts";
export { inflate } from "./inflate.ts";
export { decodeAs, decodeText } from "./text.ts";
