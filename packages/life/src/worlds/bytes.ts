/** Four cells that are the bytes of a word, the first the lowest, as WebAssembly has them. */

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
