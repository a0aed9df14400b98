import { useSyncExternalStore } from "react";
import { freshKey, keyOf, readRecord, wrap, type Codec, type Stored } from "./record.ts";
import { listKeys, readRaw, storageRevision, writeRaw } from "./local-storage.ts";

const lastRead = new WeakMap<object, { revision: number; items: readonly Stored<unknown>[] }>();

/** Every item of a kind. Only changed records are decoded, and no change gives the same array. */
function readItems<Value>(codec: Codec<Value>): readonly Stored<Value>[] {
  const revision = storageRevision.get();
  const last = lastRead.get(codec);
  const before = (last?.items ?? []) as readonly Stored<Value>[];
  if (last?.revision === revision) return before;
  const known = new Map(before.map((item) => [item.key, item]));
  const now = listKeys(keyOf(codec.kind)).flatMap((key) => {
    const item = known.get(key);
    return item && item.raw === readRaw(key) ? item : (readRecord(key, codec.deserialize) ?? []);
  });
  const isSame = now.length === before.length && now.every((item, at) => item === before[at]);
  const items = isSame ? before : now;
  lastRead.set(codec, { revision, items });
  return items;
}

/**
 * A list that all tabs share, such as a history. Each item is a record of its own, so no tab can
 * lose another's additions. `codec` is a module's constant.
 */
export function useCollection<Value>(codec: Codec<Value>) {
  const items = useSyncExternalStore(storageRevision.subscribe, () => readItems(codec));
  const replace = (key: string, value: Value) => writeRaw([[key, wrap(codec.serialize(value))]]);
  return {
    /** Oldest first. */
    items,
    replace,
    /** Returns the new item's key. */
    add: (value: Value) => {
      const key = freshKey(codec.kind);
      replace(key, value);
      return key;
    },
    remove: (...keys: string[]) => writeRaw(keys.map((key) => [key, undefined])),
  };
}
