/*
 * A page that is closing cannot wait for IndexedDB. It leaves its last changes in `localStorage`,
 * which is written at once, and the next page to start stores them.
 */
import { attempt } from "../ui/message.ts";
import type { Write } from "./database.ts";
import { freshId } from "./record.ts";

const PREFIX = "parlour-unsaved:";

const ownKey = PREFIX + freshId();
/** The stashes whose changes this page has in hand. */
const taken = new Set<string>();

/** Says whether there was room. */
export function stash(writes: readonly Write[]): boolean {
  const { error } = attempt(() => localStorage.setItem(ownKey, JSON.stringify(writes)));
  if (error !== undefined) return false;
  dropStashes(ownKey);
  taken.add(ownKey);
  return true;
}

export function takeStashes(): Write[] {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .flatMap((key) => {
      const { value } = attempt(() => [...(JSON.parse(localStorage[key] as string) as Write[])]);
      if (value) taken.add(key);
      return value ?? [];
    });
}

export function dropStashes(except?: string): void {
  for (const key of taken) if (key !== except) localStorage.removeItem(key);
  taken.clear();
}
