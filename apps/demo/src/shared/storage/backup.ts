import { download } from "../ui/download.ts";
import { listKeys, readRaw } from "./local-storage.ts";

export const FORMAT = "parlour-export";
export const VERSION = 1;

/** Downloads records exactly as they are stored, readable or not: all of them by default. */
export function downloadBackup(keys = listKeys(), name = "parlour"): void {
  const exportedAt = new Date().toISOString();
  const records = Object.fromEntries(keys.map((key) => [key, readRaw(key)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, records }, null, 2);
  download(`${name}-${exportedAt.slice(0, 10)}.json`, text, "application/json");
}
