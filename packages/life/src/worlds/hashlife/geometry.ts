/**
 * Geometry on the quadtree. Each operation works on distinct nodes and remembers its answers, so
 * its cost follows a pattern's variety, not its area. All run inside `Store.transact`.
 */
import { LEAF_LEVEL, LEAF_SIZE } from "./store/layout.ts";
import type { Square, Store } from "./store/store.ts";

/** The level of the smallest root. */
export const MIN_LEVEL = LEAF_LEVEL + 1;

/** What a corner's number has set in the east, and in the south. */
type Axis = 1 | 2;

/** A node made corner by corner: nw, ne, sw, se. */
export function joinCorners(store: Store, at: (corner: number) => number): number {
  return store.join(at(0), at(1), at(2), at(3));
}

/** One number for two ids. */
export const pairOf = (first: number, second: number): number => first * 2 ** 26 + second;

/** 1 if a position is in the far half of its square of this level, else 0. */
const halfOf = (position: bigint, level: number): number =>
  Number((position >> BigInt(level - 1)) & 1n);

const inLeaf = (position: bigint) => Number(BigInt.asUintN(LEAF_LEVEL, position));

/** The same cells about the same centre, with an empty margin up to at least this level. */
export function padded(store: Store, { id, level }: Square, least: number): Square {
  for (; level < least; level++) {
    id = store.join(
      store.join(0, 0, 0, store.child(id, 0)),
      store.join(0, 0, store.child(id, 1), 0),
      store.join(0, store.child(id, 2), 0, 0),
      store.join(store.child(id, 3), 0, 0, 0),
    );
  }
  return { id, level };
}

/** The same cells about the same centre, in the smallest square. */
export function trimmed(store: Store, { id, level }: Square): Square {
  for (; level > MIN_LEVEL; level--) {
    for (let place = 0; place < 16; place++) {
      const isInner = (place >> 2) + (place & 3) === 3;
      if (!isInner && store.child(store.child(id, place >> 2), place & 3)) return { id, level };
    }
    const outer = id;
    id = joinCorners(store, (corner) => store.child(store.child(outer, corner), 3 - corner));
  }
  return { id, level };
}

/** The cells of `over`, and those of `under` where `over` has none. Both are of this level. */
export function overlaid(store: Store, under: number, over: number, level: number): number {
  const known = new Map<number, number>();
  const merge = (low: number, high: number, level: number): number => {
    if (low === 0 || high === 0 || low === high) return high || low;
    let result = known.get(pairOf(low, high));
    result ??=
      level === LEAF_LEVEL
        ? store.leaf(
            (row) =>
              (store.row(low, row) & ~occupied(store, high, row % LEAF_SIZE)) |
              store.row(high, row),
          )
        : joinCorners(store, (corner) =>
            merge(store.child(low, corner), store.child(high, corner), level - 1),
          );
    known.set(pairOf(low, high), result);
    return result;
  };
  return merge(under, over, level);
}

/** The cells that are not dead in one row of a leaf. */
export function occupied(store: Store, leaf: number, y: number): number {
  return store.row(leaf, y) | dying(store, leaf, y);
}

/** The cells in state 2 or above in one row of a leaf. */
export function dying(store: Store, leaf: number, y: number): number {
  let cells = 0;
  for (let plane = 1; plane < store.planes; plane++)
    cells |= store.row(leaf, plane * LEAF_SIZE + y);
  return cells;
}

/** A square's cells moved along an axis by less than its side. Those that leave it are lost. */
export function shifted(store: Store, { id, level }: Square, axis: Axis, by: bigint): number {
  if (by === 0n) return id;
  const offset = BigInt.asUintN(level, -by);
  const cells = inLeaf(offset);
  const known = new Map<number, number>();
  // The square that begins `offset` cells into `near`, and runs on into `far`.
  const between = (near: number, far: number, level: number): number => {
    if ((near | far) === 0) return 0;
    let result = known.get(pairOf(near, far));
    if (result !== undefined) return result;
    if (BigInt.asUintN(level, offset) === 0n) return near;
    if (level > LEAF_LEVEL) {
      const skipped = halfOf(offset, level);
      result = joinCorners(store, (corner) => {
        const part = (index: number) =>
          store.child(index < 2 ? near : far, (corner & ~axis) + (index & 1) * axis);
        const first = skipped + Math.sign(corner & axis);
        return between(part(first), part(first + 1), level - 1);
      });
    } else {
      result = store.leaf((row) => {
        if (axis === 1) return (store.row(near, row) >>> cells) | (store.row(far, row) << -cells);
        const isNear = (row % LEAF_SIZE) + cells < LEAF_SIZE;
        return isNear ? store.row(near, row + cells) : store.row(far, row + cells - LEAF_SIZE);
      });
    }
    known.set(pairOf(near, far), result);
    return result;
  };
  return by > 0n ? between(0, id, level) : between(id, 0, level);
}

/** A square's cells from `from` up to but not including `to` along an axis, counted from its edge. */
export function sliced(
  store: Store,
  { id, level }: Square,
  axis: Axis,
  from: bigint,
  to: bigint,
): number {
  const side = 1n << BigInt(level);
  if (from >= to || from >= side || to <= 0n) return 0;
  if (from > 0n) id = cut(store, { id, level }, axis, from, 1);
  return to < side ? cut(store, { id, level }, axis, to, 0) : id;
}

/** Keeps the near (0) or far (1) side of a line. */
function cut(store: Store, square: Square, axis: Axis, line: bigint, kept: number): number {
  const keptCells = ((1 << inLeaf(line)) - 1) ^ -kept;
  const known = new Map([[0, 0]]);
  const visit = (id: number, level: number): number => {
    let result = known.get(id);
    if (result !== undefined) return result;
    if (level > LEAF_LEVEL) {
      const crossed = halfOf(line, level);
      result = joinCorners(store, (corner) => {
        const half = Math.sign(corner & axis);
        if (half === crossed) return visit(store.child(id, corner), level - 1);
        return half === kept ? store.child(id, corner) : 0;
      });
    } else {
      result = store.leaf(
        (row) => store.row(id, row) & (axis === 1 ? keptCells : -((keptCells >> row) & 1)),
      );
    }
    known.set(id, result);
    return result;
  };
  return visit(square.id, square.level);
}

/** The square of level `wanted` that holds a cell, counted from the top left of a larger one. */
export function squareAt(
  store: Store,
  { id, level }: Square,
  x: bigint,
  y: bigint,
  wanted: number,
): number {
  if ((x | y) >> BigInt(level) !== 0n) return 0;
  for (; level > wanted && id !== 0; level--) {
    id = store.child(id, halfOf(x, level) + 2 * halfOf(y, level));
  }
  return id;
}

/** The state of one cell of a leaf. */
export function stateIn(store: Store, leaf: number, x: number, y: number): number {
  let state = 0;
  for (let plane = 0; plane < store.planes; plane++) {
    state |= ((store.row(leaf, plane * LEAF_SIZE + y) >> x) & 1) << plane;
  }
  return state;
}

/** The state of a cell, counted from a square's top left. */
export function cellAt(store: Store, square: Square, x: bigint, y: bigint): number {
  return stateIn(store, squareAt(store, square, x, y, LEAF_LEVEL), inLeaf(x), inLeaf(y));
}

/** A square with one of its cells, counted from its top left, in another state. */
export function withCell(
  store: Store,
  { id, level }: Square,
  x: bigint,
  y: bigint,
  state: number,
): number {
  if (level === LEAF_LEVEL) {
    const [cell, cellRow] = [1 << inLeaf(x), inLeaf(y)];
    return store.leaf((row) => {
      if (row % LEAF_SIZE !== cellRow) return store.row(id, row);
      return (state >> (row >> LEAF_LEVEL)) & 1
        ? store.row(id, row) | cell
        : store.row(id, row) & ~cell;
    });
  }
  const changed = halfOf(x, level) + 2 * halfOf(y, level);
  const part = withCell(store, { id: store.child(id, changed), level: level - 1 }, x, y, state);
  return joinCorners(store, (corner) => (corner === changed ? part : store.child(id, corner)));
}
