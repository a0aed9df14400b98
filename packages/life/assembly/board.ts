// A board's SIMD kernel. src/board/layout.ts describes the memory, and positions arrive in words.
// Four words are 128 cells, and the vectors one word to each side are their neighbours.

import { nextFromSums, ones, twos } from "./rule";

/**
 * Walks down strips one vector wide, two rows at a time. A row's sum is worked out once and kept in
 * registers, and the two new rows share the sum of the two old rows that both of them touch.
 *
 * Processors cannot foresee such a walk, and WebAssembly has no prefetch, so the loop also reads
 * straight through the rows `ahead`. What it read is returned only so that no compiler drops it.
 */
export function stepRows(
  from: usize,
  to: usize,
  rows: usize,
  columns: usize,
  stride: usize,
  ahead: usize,
): i32 {
  let fetched = 0;
  let fetch = (from + ahead - 1) * 4;
  const down = stride * 4;
  const across = (to - from + 1) * 4;
  for (let column: usize = 0; column < columns; column += 4) {
    // Rows a, b, c and d lie one below another. `at` is the west neighbour in row b.
    let at = (from + column - 1) * 4;
    const end = at + rows * down;
    let aWest = v128.load(at - down);
    let a = v128.load(at - down, 4);
    let aEast = v128.load(at - down, 8);
    let aOnes = ones(aWest, aEast, a);
    let aTwos = twos(aWest, aEast, a);
    let bWest = v128.load(at);
    let b = v128.load(at, 4);
    let bEast = v128.load(at, 8);
    let bOnes = ones(bWest, bEast, b);
    let bTwos = twos(bWest, bEast, b);
    do {
      fetched |= load<i32>(fetch) | load<i32>(fetch + across);
      fetch += 32;
      const below = at + down;
      const cWest = v128.load(below);
      const c = v128.load(below, 4);
      const cEast = v128.load(below, 8);
      const cOnes = ones(cWest, cEast, c);
      const cTwos = twos(cWest, cEast, c);
      const carry = v128.and(bOnes, cOnes);
      const pairOnes = v128.xor(bOnes, cOnes);
      const pairTwos = ones(bTwos, cTwos, carry);
      const pairFours = twos(bTwos, cTwos, carry);
      // prettier-ignore
      v128.store(at + across, nextFromSums(
        cWest, c, cEast, bWest, b, bEast, aWest, a, aEast, pairOnes, pairTwos, pairFours, aOnes, aTwos, i32x4.splat(-1),
      ));
      at = below + down;
      const dWest = v128.load(at);
      const d = v128.load(at, 4);
      const dEast = v128.load(at, 8);
      const dOnes = ones(dWest, dEast, d);
      const dTwos = twos(dWest, dEast, d);
      // prettier-ignore
      v128.store(below + across, nextFromSums(
        bWest, b, bEast, cWest, c, cEast, dWest, d, dEast, pairOnes, pairTwos, pairFours, dOnes, dTwos, i32x4.splat(0),
      ));
      aWest = cWest;
      a = c;
      aEast = cEast;
      aOnes = cOnes;
      aTwos = cTwos;
      bWest = dWest;
      b = d;
      bEast = dEast;
      bOnes = dOnes;
      bTwos = dTwos;
    } while (at < end);
  }
  return fetched;
}

/** Counts each dying cell's state up, and stops its birth. The JavaScript kernel explains it. */
export function ageWords(
  from: usize,
  to: usize,
  count: usize,
  dying: usize,
  planeSize: usize,
  lastState: u32,
): void {
  const nextPlane = planeSize * 4;
  for (let offset: usize = 0; offset < count * 4; offset += 16) {
    const first = dying * 4 + offset;
    let isDying = i32x4.splat(0);
    let isLast = i32x4.splat(-1);
    let end = first;
    for (let bits = lastState; bits; bits >>= 1, end += nextPlane) {
      const plane = v128.load(end);
      isDying = v128.or(isDying, plane);
      if (bits & 1) isLast = v128.and(isLast, plane);
    }
    const next = v128.andnot(v128.load(to * 4 + offset), isDying);
    v128.store(to * 4 + offset, next);
    const fading = v128.andnot(v128.load(from * 4 + offset), next);
    const lowest = v128.load(first);
    v128.store(first, v128.andnot(v128.xor(lowest, isDying), isLast));
    let carry = v128.or(lowest, fading);
    for (let at = first + nextPlane; at < end; at += nextPlane) {
      const plane = v128.load(at);
      v128.store(at, v128.andnot(v128.xor(plane, carry), isLast));
      carry = v128.and(carry, plane);
    }
  }
}
