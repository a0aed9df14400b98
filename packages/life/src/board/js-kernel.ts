/**
 * A board's JavaScript kernel: the SIMD kernel's work, 32 cells at a time. Conway's rule has its
 * gates written out, with row sums kept in registers; other rules go through the interpreter.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops within the layout's bounds */
import { CONWAY } from "../rule/circuit.ts";
import type { Circuit } from "../rule/gates.ts";
import { BATCH, runCircuit, signals } from "../rule/interpret.ts";
import type { Kernel } from "./kernel.ts";

/** Steps a board in its own memory. */
export class JsKernel implements Kernel {
  readonly words: Int32Array;
  readonly #circuit: Circuit;

  constructor(words: Int32Array, circuit: Circuit) {
    this.words = words;
    this.#circuit = circuit;
  }

  stepRows(from: number, to: number, rows: number, columns: number, stride: number): void {
    const { words } = this;
    if (this.#circuit === CONWAY) {
      for (let column = 0; column < columns; column++) {
        stepConwayStrip(words, from + column, to - from, rows, stride);
      }
      return;
    }
    // Halos are stepped along with the cells, so that a batch is one run of words.
    const length = rows * stride - 1;
    for (let done = 0; done < length; done += BATCH) {
      const count = Math.min(BATCH, length - done);
      for (let cell = 0; cell < 9; cell++) {
        const start = from + done + (((cell / 3) | 0) - 1) * stride + (cell % 3) - 1;
        signals.set(words.subarray(start, start + count), cell * BATCH);
      }
      const result = runCircuit(this.#circuit, count);
      words.set(signals.subarray(result, result + count), to + done);
    }
  }

  ageWords(
    from: number,
    to: number,
    count: number,
    dying: number,
    planeSize: number,
    lastState: number,
  ): void {
    const { words } = this;
    for (let offset = 0; offset < count; offset++) {
      const first = dying + offset;
      let isDying = 0;
      // No state is higher than the last, so having all of its bits is enough to be it.
      let isLast = -1;
      let end = first;
      for (let bits = lastState; bits; bits >>= 1, end += planeSize) {
        isDying |= words[end]!;
        if (bits & 1) isLast &= words[end]!;
      }
      const next = (words[to + offset]! &= ~isDying);
      // A live cell that fades enters as a carry into the second bit, which makes it state 2.
      let carry = words[first]! | (words[from + offset]! & ~next);
      words[first] = (words[first]! ^ isDying) & ~isLast;
      for (let at = first + planeSize; at < end; at += planeSize) {
        const plane = words[at]!;
        words[at] = (plane ^ carry) & ~isLast;
        carry &= plane;
      }
    }
  }
}

function stepConwayStrip(
  words: Int32Array,
  at: number,
  across: number,
  rows: number,
  stride: number,
) {
  let west = words[at - stride - 1]!;
  let cell = words[at - stride]!;
  let east = words[at - stride + 1]!;
  let aboveOnes = west ^ east ^ cell;
  let aboveTwos = (west & east) | ((west ^ east) & cell);
  west = words[at - 1]!;
  cell = words[at]!;
  east = words[at + 1]!;
  let ones = west ^ east ^ cell;
  let twos = (west & east) | ((west ^ east) & cell);
  for (; rows > 0; rows--) {
    const to = (at + across) | 0;
    at = (at + stride) | 0;
    west = words[(at - 1) | 0]!;
    const below = words[at]!;
    east = words[(at + 1) | 0]!;
    const belowOnes = west ^ east ^ below;
    const belowTwos = (west & east) | ((west ^ east) & below);
    const odd = aboveOnes ^ ones ^ belowOnes;
    const carry = (aboveOnes & ones) | ((aboveOnes ^ ones) & belowOnes);
    const low = aboveTwos ^ twos ^ belowTwos;
    const high = (aboveTwos & twos) | ((aboveTwos ^ twos) & belowTwos);
    const second = low ^ carry;
    const third = high ^ (low & carry);
    words[to] = (odd & second & ~third) | (cell & ~odd & ~second & third);
    aboveOnes = ones;
    aboveTwos = twos;
    ones = belowOnes;
    twos = belowTwos;
    cell = below;
  }
}
