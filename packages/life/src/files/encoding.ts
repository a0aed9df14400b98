// Every platform has it, but only the DOM's and Node's typings declare it.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A file's text: UTF-16 if it looks so, else UTF-8 if it is valid, else Latin-1 as Windows has it. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Every format starts with an ASCII character, which in UTF-16 has a zero byte.
  if ((first === 0xff && second === 0xfe) || second === 0) return decode("utf-16le", bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return decode("utf-16be", bytes);
  if (first === 0xef && second === 0xbb) return decode("utf-8", bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decode("windows-1252", bytes);
  }
}

/** The text of bytes in a known encoding. */
export function decode(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}
