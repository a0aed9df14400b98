/*
 * Version 1 kept its records in `localStorage`. They are copied and left there, because a tab of
 * that version may still be using them. Each start copies what the library lacks, so a migration
 * that was interrupted is simply finished.
 */
import { attempt } from "../ui/message.ts";
import { unwrap } from "./envelope.ts";
import { changed } from "./history.ts";
import { erase, library, put } from "./library.ts";
import { hashOf, KEY_PREFIX, nextTime, type LibraryRecord } from "./record.ts";

/** Ends the key of an old tab's record when the library's own has been changed too. */
const COPY = "~";

function migrated(key: string, envelope: string): LibraryRecord[] {
  const revision = `${envelope.length}/${hashOf(envelope)}`;
  const known = library.get().get(key);
  if (known?.migrated === revision) return [];
  const record = { ...unwrap(key, envelope), revision, migrated: revision };
  if (!known) return [record];
  if (known.revision !== known.migrated || known.fault || record.fault) {
    return migrated(key + COPY, envelope);
  }
  const { undo } = changed(known, record, { label: "a change in another tab", time: nextTime() });
  return [{ ...record, undo }];
}

function migrate(keys: readonly string[]) {
  put(
    keys.flatMap((key) => {
      const envelope = key.startsWith(KEY_PREFIX) ? localStorage.getItem(key) : null;
      return envelope === null ? [] : migrated(key, envelope);
    }),
  );
}

/** Copies version 1's records, now and whenever an old tab writes one. */
export function followVersion1(): void {
  attempt(() => migrate(Object.keys(localStorage)));
  addEventListener("storage", ({ key }) => migrate(key === null ? [] : [key]));
}

/** Removes records for good, with the version 1 entries that would bring them back. */
export function eraseForGood(keys: readonly string[]): void {
  for (const key of keys) attempt(() => localStorage.removeItem(key.split(COPY)[0] ?? key));
  erase(keys);
}
