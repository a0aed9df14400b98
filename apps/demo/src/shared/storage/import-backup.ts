import { decodeText } from "@parlour/kit/bytes";
import { FORMAT, VERSION } from "./backup.ts";
import { isObject, parseJson } from "./json.ts";
import { KEY_PREFIX, listKeys, readRaw, writeRaw } from "./local-storage.ts";
import { freshKey, kindOf } from "./record.ts";
import { SETTING } from "./useSetting.ts";

const MAX_MEGABYTES = 50;
const MAX_RECORDS = 100_000;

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
