// Controls, and the marks that reorder the rest of a line.
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A user's text on one line, with nothing that a terminal would act on. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

/** As {@link safeText}, for text of several lines. */
export function safeLines(text: string): string {
  return text.split("\n").map(safeText).join("\n");
}

/** JSON that keeps every character, with those that `JSON.stringify` lets through escaped too. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
