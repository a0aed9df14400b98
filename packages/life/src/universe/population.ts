/* eslint-disable @typescript-eslint/no-non-null-assertion -- ids index their own memory */
import { LEAF_LEVEL, LEAF_SIZE, NOTES, RECORD_WORDS } from "./layout.ts";
import { occupied } from "./shapes.ts";
import type { Square, Store } from "./store.ts";

/** A record has room for a population below this. */
const NOTED_BELOW = 2 ** 30;

/** How many cells are not dead. Counts stay in the records, so only new nodes cost anything. */
export function populationOf(store: Store, square: Square): bigint {
  const { words } = store.space;
  const large = new Map<number, bigint>();
  const count = (id: number, level: number): number | bigint => {
    const notes = id * RECORD_WORDS + NOTES;
    if (id === 0 || words[notes]! > 1) return words[notes]! >> 1;
    const known = large.get(id);
    if (known !== undefined) return known;
    let few = 0;
    let many = 0n;
    if (level === LEAF_LEVEL) {
      for (let y = 0; y < LEAF_SIZE; y++) few += bitCount(occupied(store, id, y));
    } else {
      for (let corner = 0; corner < 4; corner++) {
        const part = count(words[id * RECORD_WORDS + corner]!, level - 1);
        if (typeof part === "number") few += part;
        else many += part;
      }
    }
    if (few < NOTED_BELOW && many === 0n) {
      words[notes]! |= few << 1;
      return few;
    }
    large.set(id, (many += BigInt(few)));
    return many;
  };
  return BigInt(count(square.id, square.level));
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
