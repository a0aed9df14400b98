const BULLET = /^(\d+[.)]|[-*•])\s+/;
const ADDRESS = /(?<=\S)\s*<[^<>\s]+@[^<>\s]+>$/;

/**
 * The names in a pasted list: one a line, or on a single line with semicolons, tabs or commas
 * between them. Numbering, bullets and a mail program's addresses are dropped.
 */
export function readNames(text: string): string[] {
  const list = text.trim();
  const separator = [/[\n\r]/, /[;\t]/].find((it) => it.test(list)) ?? /,/;
  return list
    .split(separator)
    .map((entry) => entry.replace(/\s+/g, " ").trim().replace(/[,;]$/, ""))
    .map((entry) =>
      entry
        .replace(BULLET, "")
        .replace(ADDRESS, "")
        .replace(/^"(.*)"$/, "$1"),
    )
    .filter(Boolean);
}
