import { download } from "../ui/download.ts";
import { isObject, parseJson } from "./json.ts";
import { freshKey, kindOf } from "./record.ts";
import { KEY_PREFIX, listKeys, readRaw, writeRaw } from "./local-storage.ts";
import { SETTING } from "./useSetting.ts";

const FORMAT = "parlour-export";
const VERSION = 1;
const MAX_MEGABYTES = 50;
const MAX_RECORDS = 100_000;

/** Downloads records exactly as they are stored, readable or not: all of them by default. */
export function downloadBackup(keys = listKeys(), name = "parlour"): void {
  const exportedAt = new Date().toISOString();
  const records = Object.fromEntries(keys.map((key) => [key, readRaw(key)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, records }, null, 2);
  download(`${name}-${exportedAt.slice(0, 10)}.json`, text, "application/json");
}

function parseBackup(text: string): [string, string][] {
  const file = parseJson(text);
  if (file === undefined) throw new Error("The file is not a Parlour export, or is cut short");
  if (!isObject(file) || file.format !== FORMAT) {
    throw new Error("The file is not a Parlour export");
  }
  if (typeof file.version === "number" && file.version > VERSION) {
    throw new Error("The file was exported by a newer version of Parlour");
  }
  if (file.version !== VERSION || !isObject(file.records)) {
    throw new Error("The file is damaged: its version or its records are missing");
  }
  const records = Object.entries(file.records);
  if (records.length > MAX_RECORDS) {
    throw new Error(`The file has ${records.length} records; the limit is ${MAX_RECORDS}`);
  }
  return records.map(([key, raw], index) => {
    if (key.startsWith(KEY_PREFIX) && typeof raw === "string") return [key, raw];
    throw new Error(`The file is damaged: record ${index + 1} is not one of Parlour's`);
  });
}

/** Adds an export's records to those here. Nothing here is changed or removed. */
export async function importBackup(file: Blob): Promise<{ added: number; skipped: number }> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`The file is larger than the limit of ${MAX_MEGABYTES} MB`);
  }
  // Every page has this file, and few visits import anything.
  const { decodeText } = await import("@parlour/kit/bytes");
  const records = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())).text);
  const contentOf = (key: string, raw = "") => `${kindOf(key)}:${raw}`;
  const present = new Set(listKeys().map((key) => contentOf(key, readRaw(key))));
  const additions = records.flatMap(([key, raw]): [string, string][] => {
    const isTaken = readRaw(key) !== undefined;
    // Two settings may hold the same word, and this browser's own choice stands.
    if (kindOf(key) === SETTING) return isTaken ? [] : [[key, raw]];
    if (present.has(contentOf(key, raw))) return [];
    return [[isTaken ? freshKey(kindOf(key)) : key, raw]];
  });
  writeRaw(additions);
  return { added: additions.length, skipped: records.length - additions.length };
}
