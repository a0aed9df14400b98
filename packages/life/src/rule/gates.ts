/**
 * A rule as a boolean circuit, which works out as many cells at once as a word has bits.
 *
 * Signals are numbered. 0 to 8 are the cells of a neighbourhood, row by row. 9 to 11 are the bits of
 * the count of live cells in its top two rows, and 12 and 13 those of its bottom row: kernels share
 * these sums between rows. 14 is set where a kernel has handed all these over upside down, and 15
 * always. Each gate adds the next signal; the last is the result.
 */
export type Circuit = readonly Gate[];

/** An operation on two earlier signals. */
export type Gate = readonly [operation: Operation, left: number, right: number];

export const AND = 0;
/** `left & ~right`. */
export const AND_NOT = 1;
export const OR = 2;
export const XOR = 3;
export type Operation = typeof AND | typeof AND_NOT | typeof OR | typeof XOR;

/** The cell itself. */
export const CELL = 4;
/** The bits of the count of the top two rows, and of the bottom row. */
export const PAIR_ONES = 9;
export const PAIR_TWOS = 10;
export const PAIR_FOURS = 11;
export const ROW_ONES = 12;
export const ROW_TWOS = 13;
export const UPSIDE_DOWN = 14;
/** The signal that is always set. Those before it are the circuit's inputs. */
export const ALWAYS = 15;
export const FIRST_GATE = 16;
