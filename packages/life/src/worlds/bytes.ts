/** Four cells that are the bytes of a word, the first the lowest, as WebAssembly has them. */
import { treeFromRows } from "../pattern/builder.ts";
import type { Tree } from "../pattern/tree.ts";

const LOW_BITS = 0x01010101;

/** One plane of their states, as four bits. */
export const bitsOfBytes = (word: number, plane: number): number =>
  Math.imul((word >> plane) & LOW_BITS, 0x10204080) >>> 28;

/** The low four of some bits, as one plane of their states. */
export const bytesOfBits = (bits: number, plane: number): number =>
  (Math.imul(bits & 15, 0x204081) & LOW_BITS) << plane;

/** How many are not dead or, among marks, are in an odd state. */
export function countBytes(word: number, hasMarks: boolean): number {
  const counted = hasMarks ? word : (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >> 7;
  return Math.imul(counted & LOW_BITS, LOW_BITS) >>> 24;
}

/** The tree of a rectangle of bytes, whose rows begin at word `first` and are `stride` bytes apart. */
export function treeOfBytes(
  words: Int32Array,
  first: number,
  stride: number,
  rectangle: { width: number; height: number; planes: number; left: bigint; top: bigint },
): Tree {
  const read = (x: number, y: number, plane: number) => {
    let bits = 0;
    for (let four = 0, at = first + ((y * stride + x) >> 2); four < 4; four++) {
      bits |= bitsOfBytes(words[at + four] ?? 0, plane) << (4 * four);
    }
    return bits;
  };
  return treeFromRows({ ...rectangle, read });
}
