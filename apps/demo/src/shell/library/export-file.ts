import { wrap } from "../../shared/storage/envelope.ts";
import { library } from "../../shared/storage/library.ts";
import { download } from "../../shared/ui/download.ts";

export const FORMAT = "parlour-export";
export const VERSION = 1;

/** Downloads records, readable or not and saved or not: all but the deleted ones by default. */
export function exportRecords(
  chosen = [...library.get().values()].filter(({ isDeleted }) => !isDeleted),
  name = "parlour",
): void {
  const exportedAt = new Date().toISOString();
  const records = Object.fromEntries(chosen.map((record) => [record.key, wrap(record)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, records }, null, 2);
  download(`${name}-${exportedAt.slice(0, 10)}.json`, text, "application/json");
}
