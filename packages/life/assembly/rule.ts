// The place where a rule enters a kernel. Each call of `applyRule` is replaced by the rule's own
// gates before the module is compiled (src/wasm/module.ts), so no call is ever made.

// prettier-ignore
declare function applyRule(
  nw: v128, n: v128, ne: v128, w: v128, cell: v128, e: v128, sw: v128, s: v128, se: v128,
  pairOnes: v128, pairTwos: v128, pairFours: v128, rowOnes: v128, rowTwos: v128,
  upsideDown: v128, marker: v128,
): v128;

/** The low bit of a + b + c. */
// @inline
export function ones(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** The high bit of a + b + c. */
// @inline
export function twos(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

/** Which of 128 cells are alive next, given the count of the top two rows and of the bottom row. */
// @inline
// prettier-ignore
export function nextFromSums(
  nw: v128, n: v128, ne: v128, w: v128, cell: v128, e: v128, sw: v128, s: v128, se: v128,
  pairOnes: v128, pairTwos: v128, pairFours: v128, rowOnes: v128, rowTwos: v128,
  upsideDown: v128,
): v128 {
  // The build finds each call by this constant, which spells "the rule is here".
  const marker = v128(116, 104, 101, 32, 114, 117, 108, 101, 32, 105, 115, 32, 104, 101, 114, 101);
  return applyRule(
    nw, n, ne, w, cell, e, sw, s, se, pairOnes, pairTwos, pairFours, rowOnes, rowTwos, upsideDown, marker,
  );
}
