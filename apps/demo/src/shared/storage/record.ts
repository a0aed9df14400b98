export const KEY_PREFIX = "parlour:";
export const SETTING = "setting";

/** What the history keeps track of. A deleted record keeps its text, so that it can come back. */
export interface Content {
  readonly text: string;
  readonly isDeleted: boolean;
}

/** The way to another content: `text` takes the place of all but `head` and `tail` characters. */
export interface Step extends Content {
  readonly label: string;
  /** Steps of several records that have one time are taken together. */
  readonly time: number;
  readonly head: number;
  readonly tail: number;
}

/** One thing in the library, as IndexedDB holds it. */
export interface LibraryRecord extends Content {
  /** `parlour:<kind>:<id>` */
  readonly key: string;
  /** New with every change, so that a tab can tell that another has written. */
  readonly revision: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  /** The next step is the last of each. */
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
  /** Why its envelope could not be opened. `text` is then the whole envelope. */
  readonly fault?: string | undefined;
  /** The revision that it had when it last came from `localStorage`. */
  readonly migrated?: string | undefined;
}

export function keyOf(kind: string, id = ""): string {
  return `${KEY_PREFIX}${kind}:${id}`;
}

export function kindOf(key: string): string {
  return key.split(":")[1] ?? "";
}

let lastTime = 0;

/** The time in milliseconds, never the same twice. */
export function nextTime(): number {
  return (lastTime = Math.max(Date.now(), lastTime + 1));
}

/** An id that no other tab will pick. Ids sort in the order that they were made. */
export function freshId(): string {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${nextTime().toString(36).padStart(9, "0")}-${chance.toString(36)}`;
}

export function createRecord(key: string, text: string): LibraryRecord {
  const savedAt = new Date().toISOString();
  return { key, text, savedAt, revision: freshId(), isDeleted: false, undo: [], redo: [] };
}

export function newestFirst(a: { savedAt: string }, b: { savedAt: string }): number {
  return Date.parse(b.savedAt) - Date.parse(a.savedAt);
}

/** A number that tells one text from another. */
export function hashOf(text: string): number {
  return new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 1);
}
