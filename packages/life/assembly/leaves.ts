// Steps four leaves, 64 × 64 cells, by up to 16 generations and keeps the centre. That takes about
// as long as the cache misses of one node, and stands in for the two most crowded levels of the
// tree, so that chaos runs near the speed of a plain board.
//
// A row is 64 bits, and its neighbours to the sides are one shift away. The square is folded across
// its middle: vector i holds rows i and 63 − i. The rule is told which lane is upside down, so
// both step alike, every load is aligned, and each generation needs one vector fewer than the last. Under B0
// the background is flipped in while folding and out again after, so the rule sees true cells.
import {
  BACKGROUND,
  NEW_LEAF,
  NEXT_BACKGROUND,
  PLANES,
  SCRATCH,
  SCRATCH_PLANE,
  STATES,
} from "../src/worlds/hashlife/store/layout";
import { addressOf, leaf, register } from "./records";
import { nextFromSums, ones, twos } from "./rule";

const FOLD_BYTES: usize = 32 * 16;
const PLANE_BYTES: usize = SCRATCH_PLANE * 4;
/** The folded live cells of even and of odd generations, with a spare vector on either side. */
const EVEN: usize = SCRATCH * 4 + 16;
const ODD: usize = EVEN + PLANE_BYTES;
/** The rows that the latest generation overwrote: those of two generations before it. */
const EARLIER: usize = ODD + PLANE_BYTES;
/** Under Generations, the folded bits of each cell's state. */
const STATE: usize = EARLIER + PLANE_BYTES;

// @inline
function fold(nw: i32, ne: i32, sw: i32, se: i32, plane: usize, to: usize, flip: v128): void {
  for (let at: usize = 0; at < 128; at += 16) {
    const top = plane * 128 + 32 + at;
    const bottom = plane * 128 + 32 + 112 - at;
    const a = v128.xor(v128.load(addressOf(nw) + top), flip);
    const b = v128.xor(v128.load(addressOf(ne) + top), flip);
    const c = v128.xor(v128.load(addressOf(sw) + bottom), flip);
    const d = v128.xor(v128.load(addressOf(se) + bottom), flip);
    const rows01 = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
    const rows23 = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
    const mirrors32 = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
    const mirrors10 = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
    v128.store(to + at * 4, v128.shuffle<i64>(rows01, swapped(mirrors10), 0, 2));
    v128.store(to + at * 4, v128.shuffle<i64>(rows01, swapped(mirrors10), 1, 3), 16);
    v128.store(to + at * 4, v128.shuffle<i64>(rows23, swapped(mirrors32), 0, 2), 32);
    v128.store(to + at * 4, v128.shuffle<i64>(rows23, swapped(mirrors32), 1, 3), 48);
  }
}

/** Copies the middle 32 × 32 cells to a plane of the new leaf. */
// @inline
function unfold(from: usize, plane: usize, flip: v128): void {
  for (let at: usize = 0; at < 64; at += 16) {
    const first = middles(from + 256 + at * 4);
    const second = middles(from + 256 + at * 4 + 32);
    const top = v128.shuffle<i32>(first, second, 0, 2, 4, 6);
    const bottom = v128.shuffle<i32>(first, second, 7, 5, 3, 1);
    v128.store(plane * 128 + at, v128.xor(top, flip), NEW_LEAF * 4);
    v128.store(plane * 128 + 112 - at, v128.xor(bottom, flip), NEW_LEAF * 4);
  }
}

// @inline
function middles(at: usize): v128 {
  const first = i64x2.shr_u(v128.load(at), 16);
  return v128.shuffle<i32>(first, i64x2.shr_u(v128.load(at, 16), 16), 0, 2, 4, 6);
}

// @inline
function swapped(rows: v128): v128 {
  return v128.shuffle<i64>(rows, rows, 1, 0);
}

// @inline
function west(rows: v128): v128 {
  return i64x2.add(rows, rows);
}

// @inline
function east(rows: v128): v128 {
  return i64x2.shr_u(rows, 1);
}

/** One generation of the rows from `inner` out to `outer`, two at a time to share their sum. */
function stepLive(from: usize, outer: usize, inner: usize): void {
  const to = EVEN + ODD - from;
  let at = inner;
  let b = v128.load(from + at - 16);
  let a = v128.load(from + at);
  if (at === FOLD_BYTES) a = swapped(b);
  let b1 = ones(west(b), east(b), b);
  let b2 = twos(west(b), east(b), b);
  let a1 = ones(west(a), east(a), a);
  let a2 = twos(west(a), east(a), a);
  do {
    at -= 32;
    v128.store(at, v128.load(to + at), EARLIER);
    v128.store(at, v128.load(to + at, 16), EARLIER + 16);
    const c = v128.load(from + at);
    const d = v128.load(from + at - 16);
    const cw = west(c);
    const ce = east(c);
    const c1 = ones(cw, ce, c);
    const c2 = twos(cw, ce, c);
    const carry = v128.and(b1, c1);
    const p1 = v128.xor(b1, c1);
    const p2 = ones(b2, c2, carry);
    const p4 = twos(b2, c2, carry);
    const bw = west(b);
    const be = east(b);
    const aw = west(a);
    const nextB = nextFromSums(
      cw,
      c,
      ce,
      bw,
      b,
      be,
      aw,
      a,
      east(a),
      p1,
      p2,
      p4,
      a1,
      a2,
      i64x2(0, -1),
    );
    v128.store(to + at, nextB, 16);
    const dw = west(d);
    const de = east(d);
    const d1 = ones(dw, de, d);
    const d2 = twos(dw, de, d);
    v128.store(
      to + at,
      nextFromSums(bw, b, be, cw, c, ce, dw, d, de, p1, p2, p4, d1, d2, i64x2(-1, 0)),
    );
    a = c;
    a1 = c1;
    a2 = c2;
    b = d;
    b1 = d1;
    b2 = d2;
  } while (at > outer);
}

/** The cells that are in state 2 or above. */
// @inline
function dyingAt(at: usize, end: usize): v128 {
  let dying = i32x4.splat(0);
  for (let bit = at + PLANE_BYTES; bit < end; bit += PLANE_BYTES) {
    dying = v128.or(dying, v128.load(bit, STATE));
  }
  return dying;
}

/** Under Generations: bars dying cells from birth, and counts up all that are not alive next. */
function age(cells: usize, edge: usize, end: usize): void {
  const last = register(STATES) - 1;
  for (let at = edge; at < FOLD_BYTES; at += 16) {
    const dying = dyingAt(at, end);
    const live = v128.andnot(v128.load(cells + at), dying);
    v128.store(cells + at, live);
    let lasting = i32x4.splat(0);
    for (let bit = at, rest = last; bit < end; bit += PLANE_BYTES, rest >>= 1) {
      lasting = v128.or(lasting, v128.xor(v128.load(bit, STATE), i32x4.splat(-(rest & 1))));
    }
    let carry = v128.andnot(v128.or(dying, v128.load(at, STATE)), live);
    for (let bit = at; bit < end; bit += PLANE_BYTES) {
      const before = v128.load(bit, STATE);
      v128.store(bit, v128.and(v128.xor(before, carry), lasting), STATE);
      carry = v128.and(carry, before);
    }
    v128.store(at, v128.or(v128.load(at, STATE), live), STATE);
  }
}

/** Whether a folded row is as it was two generations ago, in the columns that still count. */
// @inline
function isSettled(cells: usize, at: usize, columns: v128): bool {
  return !v128.any_true(v128.and(v128.xor(v128.load(cells + at), v128.load(at, EARLIER)), columns));
}

/**
 * Steps the cells at `EVEN` under a rule of two states, and returns where they end up. Rows that are
 * as they were two generations ago, as empty space and most ash are, are left out until a change
 * can reach them. Looking every fourth generation gains more than its branches cost.
 */
function stepTwoStates(generations: i32): usize {
  let from = EVEN;
  let outer = 0;
  let inner = i32(FOLD_BYTES);
  for (let done = 1; done <= generations; done++) {
    const margin = 16 - generations + done;
    outer = max(outer - 16, margin * 16);
    inner = min(inner + 16, i32(FOLD_BYTES));
    if (outer < inner) stepLive(from, outer, inner);
    from = EVEN + ODD - from;
    if ((done & 3) !== 2) continue;
    const columns = i64x2.splat((i64(-1) >>> (2 * margin)) << margin);
    while (outer < inner && isSettled(from, outer, columns)) outer += 16;
    if (outer >= inner) return generations & 1 ? ODD : EVEN;
    while (isSettled(from, inner - 16, columns)) inner -= 16;
  }
  return from;
}

/** Steps the cells at `STATE` under a Generations rule. */
export function stepManyStates(generations: i32): void {
  const end = usize(register(PLANES)) * PLANE_BYTES;
  for (let at: usize = 0; at < FOLD_BYTES; at += 16) {
    v128.store(at, v128.andnot(v128.load(at, STATE), dyingAt(at, end)), EVEN);
  }
  for (let from = EVEN, edge: usize = (17 - generations) * 16; edge <= 256; edge += 16) {
    stepLive(from, edge, FOLD_BYTES);
    from = EVEN + ODD - from;
    age(from, edge, end);
  }
}

/** The leaf at the centre of these four, after 0 to 16 generations. */
export function stepLeaves(nw: i32, ne: i32, sw: i32, se: i32, generations: i32): i32 {
  const planes: usize = register(PLANES);
  let cells = planes > 1 ? STATE : EVEN;
  const before = i32x4.splat(register(BACKGROUND));
  for (let plane: usize = 0; plane < planes; plane++) {
    fold(nw, ne, sw, se, plane, cells + plane * PLANE_BYTES, before);
  }
  if (planes > 1) stepManyStates(generations);
  else cells = stepTwoStates(generations);
  const after = i32x4.splat(register(generations & 1 ? NEXT_BACKGROUND : BACKGROUND));
  for (let plane: usize = 0; plane < planes; plane++) {
    unfold(cells + plane * PLANE_BYTES, plane, after);
  }
  return leaf();
}
