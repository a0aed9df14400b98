import { decode } from "./codec.ts";
import { freshKey } from "./edits.ts";
import { library, put } from "./library.ts";
import { createRecord, keyOf, SETTING } from "./record.ts";
import { useLibrary } from "./useRecords.ts";

const asText = { deserialize: String };

export function setSetting(name: string, text: string): void {
  const key = keyOf(SETTING, name);
  const old = library.get().get(key);
  const damaged = old?.fault ? [{ ...old, key: freshKey(SETTING) }] : [];
  put([...damaged, { ...createRecord(key, text), migrated: old?.migrated }]);
  for (const aside of damaged) decode(aside, asText);
}

/** A text that all tabs share and the last change sets, such as a form's. It is empty at first. */
export function useStoredText(name: string): [string, (text: string) => void] {
  const record = useLibrary().get(keyOf(SETTING, name));
  const text = record && !record.isDeleted ? decode(record, asText).value : undefined;
  return [text ?? "", (next) => setSetting(name, next)];
}

/** A preference: one of `choices`, the first by default. */
export function useSetting<const Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const [text, choose] = useStoredText(name);
  return [choices.find((choice) => choice === text) ?? choices[0], choose];
}
