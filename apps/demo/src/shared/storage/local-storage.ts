/*
 * localStorage, made safe to call. What the browser refuses to keep stays in memory, where it is
 * still read and exported, and is offered to the browser again with every later change.
 */
import { createSignal } from "../ui/signal.ts";

export const KEY_PREFIX = "parlour:";

const unsaved = new Map<string, string>();

/** Why the browser is not keeping everything, if it is not. */
export const storageFault = createSignal<"full" | "blocked" | null>(null);

/** Counts changes, by this tab or another. */
export const storageRevision = createSignal(0);

function noteChange() {
  storageRevision.set(storageRevision.get() + 1);
}

function setFault(fault: "full" | "blocked" | null) {
  // Storage is read while React renders, when no other component may be updated.
  queueMicrotask(() => storageFault.set(fault));
}

function attempt<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    setFault(isFull ? "full" : "blocked");
    return undefined;
  }
}

export function listKeys(prefix = KEY_PREFIX): string[] {
  const keys = new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}

export function readRaw(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;
}

function store(key: string, raw: string): boolean {
  unsaved.set(key, raw);
  attempt((storage) => {
    storage.setItem(key, raw);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

/** Stores each value under its key; `undefined` removes the key. */
export function writeRaw(changes: Iterable<readonly [string, string | undefined]>): void {
  for (const [key, raw] of changes) {
    if (raw === undefined) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(key));
    } else {
      store(key, raw);
    }
  }
  // Smallest first, so that a sheet that will never fit holds nothing else back.
  for (const [key, raw] of [...unsaved].sort(([, a], [, b]) => a.length - b.length)) {
    if (!store(key, raw)) break;
  }
  if (unsaved.size === 0 && attempt((storage) => storage.length) !== undefined) setFault(null);
  noteChange();
}

addEventListener("storage", ({ key }) => {
  // A retry must not bury what the other tab wrote. An open game moves to a key of its own.
  if (key !== null) unsaved.delete(key);
  noteChange();
});

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
