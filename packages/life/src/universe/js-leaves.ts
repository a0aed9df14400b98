/**
 * Steps four leaves, 64 × 64 cells, by up to 16 generations in JavaScript, as assembly/leaves.ts
 * does in SIMD. Row y is words 2y and 2y + 1, and 32 cells are worked out at once. Each generation
 * leaves out one more row at the top and bottom, which can no longer reach the centre.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- ids index their own memory */
import type { Circuit } from "../rule/gates.ts";
import { BATCH, runCircuit, signals } from "../rule/interpret.ts";
import {
  BACKGROUND,
  LEAF_SIZE,
  NEW_LEAF,
  NEXT_BACKGROUND,
  PLANES,
  RECORD_WORDS,
  STATES,
} from "./layout.ts";

const PLANE = 128;
/** The live cells, then under Generations each bit of the cells' states. */
const cells = /* @__PURE__ */ new Int32Array(9 * PLANE);

/**
 * Writes the centre of the four leaves to `NEW_LEAF`. Without a circuit the rule is Conway's, which
 * is written out because it is several times faster so.
 */
export function stepLeaves(
  words: Int32Array,
  circuit: Circuit | undefined,
  leaves: readonly number[],
  generations: number,
): void {
  const planes = words[PLANES]!;
  const first = planes > 1 ? PLANE : 0;
  const end = first + planes * PLANE;
  for (let corner = 0; corner < 4; corner++) {
    const from = (leaves[corner]! + 1) * RECORD_WORDS;
    const to = first + (corner & 1) + (corner >> 1) * 2 * LEAF_SIZE;
    for (let row = 0; row < planes * LEAF_SIZE; row++) {
      cells[to + (row >> 5) * PLANE + (row & 31) * 2] = words[from + row]! ^ words[BACKGROUND]!;
    }
  }
  for (let at = 0; at < first; at++) cells[at] = cells[PLANE + at]! & ~dyingAt(at, end);
  for (let edge = 2 * (17 - generations); edge <= 32; edge += 2) {
    if (circuit) stepByCircuit(circuit, edge);
    else stepConway(edge);
    if (planes > 1) age(edge, end, words[STATES]! - 1);
  }
  const background = words[generations & 1 ? NEXT_BACKGROUND : BACKGROUND]!;
  for (let row = 0; row < planes * LEAF_SIZE; row++) {
    const at = first + (row >> 5) * PLANE + (16 + (row & 31)) * 2;
    words[NEW_LEAF + row] = ((cells[at]! >>> 16) | (cells[at + 1]! << 16)) ^ background;
  }
}

// The word across a row's middle also wraps round its ends, where it is too far out to matter.
const westOf = (at: number) => (cells[at]! << 1) | (cells[at ^ 1]! >>> 31);
const eastOf = (at: number) => (cells[at]! >>> 1) | (cells[at ^ 1]! << 31);

function stepByCircuit(circuit: Circuit, edge: number): void {
  const count = PLANE - 2 * edge;
  for (let row = 0; row < 3; row++) {
    for (let index = 0; index < count; index++) {
      const at = edge + index + 2 * (row - 1);
      signals[3 * row * BATCH + index] = westOf(at);
      signals[(3 * row + 1) * BATCH + index] = cells[at]!;
      signals[(3 * row + 2) * BATCH + index] = eastOf(at);
    }
  }
  const result = runCircuit(circuit, count);
  for (let index = 0; index < count; index++) cells[edge + index] = signals[result + index]!;
}

/** The two bits of each cell's count with its neighbours to the sides. */
const ones = /* @__PURE__ */ new Int32Array(PLANE);
const twos = /* @__PURE__ */ new Int32Array(PLANE);

function stepConway(edge: number): void {
  for (let at = edge - 2; at < PLANE - edge + 2; at++) {
    const west = westOf(at);
    const east = eastOf(at);
    ones[at] = west ^ east ^ cells[at]!;
    twos[at] = (west & east) | ((west ^ east) & cells[at]!);
  }
  for (let at = edge; at < PLANE - edge; at++) {
    const outerOnes = ones[at - 2]! ^ ones[at + 2]!;
    const odd = outerOnes ^ ones[at]!;
    const carry = (ones[at - 2]! & ones[at + 2]!) | (outerOnes & ones[at]!);
    const outerTwos = twos[at - 2]! ^ twos[at + 2]!;
    const innerTwos = twos[at]! ^ carry;
    const fours = (twos[at - 2]! & twos[at + 2]!) ^ (twos[at]! & carry) ^ (outerTwos & innerTwos);
    // Alive next are cells whose block of nine counts three, and live ones whose block counts four.
    cells[at] = (odd ^ fours) & ~(odd ^ outerTwos ^ innerTwos) & (odd | cells[at]!);
  }
}

function dyingAt(at: number, end: number): number {
  let dying = 0;
  for (let bit = 2 * PLANE + at; bit < end; bit += PLANE) dying |= cells[bit]!;
  return dying;
}

/** Under Generations: bars dying cells from birth, and counts up all that are not alive next. */
function age(edge: number, end: number, lastState: number): void {
  for (let at = edge; at < PLANE - edge; at++) {
    const dying = dyingAt(at, end);
    const live = (cells[at]! &= ~dying);
    let lasting = 0;
    for (let bit = PLANE + at, rest = lastState; bit < end; bit += PLANE, rest >>= 1) {
      lasting |= cells[bit]! ^ -(rest & 1);
    }
    let carry = (dying | cells[PLANE + at]!) & ~live;
    for (let bit = PLANE + at; bit < end; bit += PLANE) {
      const before = cells[bit]!;
      cells[bit] = (before ^ carry) & lasting;
      carry &= before;
    }
    cells[PLANE + at]! |= live;
  }
}
