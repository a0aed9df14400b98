import { useSyncExternalStore } from "react";
import { freshKey, keyOf, readRecord, unreadable, wrap } from "./record.ts";
import { readRaw, storageRevision, writeRaw } from "./local-storage.ts";

export const SETTING = "setting";

/** A preference that all tabs share: one of `choices`, the first by default. */
export function useSetting<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const key = keyOf(SETTING, name);
  const text = useSyncExternalStore(
    storageRevision.subscribe,
    () => readRecord(key, String)?.value,
  );

  function choose(choice: Choice) {
    const damaged = text === undefined ? readRaw(key) : undefined;
    writeRaw([[key, wrap(choice)]]);
    if (damaged === undefined) return;
    const aside = freshKey(SETTING);
    writeRaw([[aside, damaged]]);
    const reports = [...unreadable.get()];
    unreadable.set(new Map(reports.map(([at, reason]) => [at === key ? aside : at, reason])));
  }

  return [choices.find((choice) => choice === text) ?? choices[0], choose];
}
