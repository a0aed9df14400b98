/* A record as one string, as export files hold it and version 1 kept it in `localStorage`. */
import { isObject, parseJson } from "./json.ts";
import { createRecord, type LibraryRecord } from "./record.ts";

const VERSION = 1;

export function wrap({ savedAt, text, fault }: LibraryRecord): string {
  return fault === undefined ? JSON.stringify({ version: VERSION, savedAt, text }) : text;
}

/** An envelope that cannot be opened becomes a record too, so that it is never lost. */
export function unwrap(key: string, envelope: string): LibraryRecord {
  const parsed = parseJson(envelope);
  const { version, savedAt, text } = isObject(parsed) ? parsed : {};
  const isDated = typeof savedAt === "string" && !Number.isNaN(Date.parse(savedAt));
  if (version === VERSION && isDated && typeof text === "string") {
    return { ...createRecord(key, text), savedAt };
  }
  const isNewer = typeof version === "number" && version > VERSION;
  const fault = isNewer ? "It was saved by a newer version of Parlour" : "It is damaged";
  return { ...createRecord(key, envelope), fault };
}
