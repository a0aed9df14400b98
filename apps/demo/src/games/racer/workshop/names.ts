const BULLET = /^(\d+\s*[.):\t–-](?!\d)|[-*•]\s)\s*/;
const ADDRESS = /(?<=\S)(\s*<[^<>\s]+@[^<>\s]+>|[ ]*[\t,][ ]*[^\s,]+@[^\s,]+\.\w+(?=\s*$))/gm;
const HEADING = /^(?=.*name)(#|no\.?|(first |last |full |sur)?names?|e-?mail|[ \t,])+[\r\n]/i;

/** Commas within quotes part nothing. */
const atCommas = (text: string) => text.match(/(?:"[^"]*"|[^,])+/g) ?? [];

/**
 * The names in a pasted list: one a line, or with semicolons, tabs or commas between them. A
 * heading, numbering, bullets and mail addresses are dropped.
 */
export function readNames(text: string): string[] {
  const list = text.trim().replace(HEADING, "");
  const separator = [/[\n\r]/, /[;\t]/].find((it) => it.test(list));
  const entries = (separator ? list.split(separator) : atCommas(list)).map((entry) =>
    entry.trim().replace(/[,;]$/, "").replace(ADDRESS, ""),
  );
  // One comma parts a surname from its first name. More are a list.
  const hasLists = entries.some((entry) => atCommas(entry).length > 2);
  return entries
    .flatMap((entry) => (hasLists ? atCommas(entry) : entry))
    .map((entry) => entry.trim().replace(BULLET, "").replace(/\s+/g, " "))
    .map((entry) => entry.replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);
}
