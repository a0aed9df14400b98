import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { kindOf, SETTING, type LibraryRecord } from "./record.ts";

interface Schema extends DBSchema {
  records: { key: string; value: LibraryRecord };
}

export interface Write {
  readonly key: string;
  /** `undefined` erases the record. */
  readonly record: LibraryRecord | undefined;
  /** The revisions that this one follows from. Any other is another tab's work. */
  readonly bases: readonly string[];
}

/** A connection for each job: none is left to go stale, or to hold up a later release's upgrade. */
async function withDatabase<Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  const database = await openDB<Schema>("parlour", 1, {
    upgrade: (created) => void created.createObjectStore("records", { keyPath: "key" }),
  });
  return job(database).finally(() => database.close());
}

export function readAll(): Promise<LibraryRecord[]> {
  return withDatabase((database) => database.getAll("records"));
}

export function readEach(keys: readonly string[]): Promise<(LibraryRecord | undefined)[]> {
  return withDatabase((database) => {
    const { store } = database.transaction("records");
    return Promise.all(keys.map((key) => store.get(key)));
  });
}

/** Writes in one transaction, and gives the keys that it left because another tab's work is there. */
export function writeAll(writes: readonly Write[]): Promise<Set<string>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("records", "readwrite");
    const conflicts = new Set<string>();
    async function write({ key, record, bases }: Write) {
      const stored = await store.get(key);
      const isChanged = stored && !bases.includes(stored.revision) && stored.text !== record?.text;
      if (isChanged && kindOf(key) !== SETTING) conflicts.add(key);
      else await (record ? store.put(record) : store.delete(key));
    }
    await Promise.all([done, ...writes.map(write)]);
    return conflicts;
  });
}
