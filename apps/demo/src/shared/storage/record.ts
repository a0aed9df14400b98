import { messageOf } from "../ui/message.ts";
import { createSignal } from "../ui/signal.ts";
import { isObject, parseJson } from "./json.ts";
import { KEY_PREFIX, readRaw } from "./local-storage.ts";

const VERSION = 1;

/** How one kind of thing becomes text and back. `deserialize` throws at what it cannot read. */
export interface Codec<Value> {
  /** Part of every stored key, so it never changes: lower-case words joined by hyphens. */
  readonly kind: string;
  readonly serialize: (value: Value) => string;
  readonly deserialize: (text: string) => Value;
}

export interface Stored<Value> {
  readonly key: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly value: Value;
  readonly raw: string;
}

/** The keys that this tab failed to read, with the reasons. Their records are left as they are. */
export const unreadable = createSignal<ReadonlyMap<string, string>>(new Map());

export function keyOf(kind: string, id = ""): string {
  return `${KEY_PREFIX}${kind}:${id}`;
}

export function kindOf(key: string): string {
  return key.split(":")[1] ?? "";
}

let lastTime = 0;

/** A key that no other tab will pick. Keys sort in the order that they were made. */
export function freshKey(kind: string): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return keyOf(kind, `${lastTime.toString(36).padStart(9, "0")}-${chance.toString(36)}`);
}

export function wrap(text: string): string {
  return JSON.stringify({ version: VERSION, savedAt: new Date().toISOString(), text });
}

function unwrap(raw: string): { savedAt: string; text: string } {
  const record = parseJson(raw);
  if (isObject(record)) {
    const { version, savedAt, text } = record;
    if (typeof version === "number" && version > VERSION) {
      throw new Error("It was saved by a newer version of Parlour");
    }
    const isDated = typeof savedAt === "string" && !Number.isNaN(Date.parse(savedAt));
    if (version === VERSION && isDated && typeof text === "string") return { savedAt, text };
  }
  throw new Error("It is damaged");
}

const newReports = new Map<string, string>();

function report(key: string, reason: string) {
  if (unreadable.get().has(key)) return;
  // Records are read while React renders, when no other component may be updated.
  if (newReports.size === 0) {
    queueMicrotask(() => {
      unreadable.set(new Map([...unreadable.get(), ...newReports]));
      newReports.clear();
    });
  }
  newReports.set(key, reason);
}

/** Reads one record. One that cannot be read is reported, and is never changed. */
export function readRecord<Value>(
  key: string,
  deserialize: (text: string) => Value,
): Stored<Value> | undefined {
  const raw = readRaw(key);
  if (raw === undefined) return undefined;
  try {
    const { savedAt, text } = unwrap(raw);
    return { key, raw, savedAt, value: deserialize(text) };
  } catch (error) {
    report(key, messageOf(error));
    return undefined;
  }
}
