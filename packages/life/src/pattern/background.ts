import type { Rule } from "../rule/rule.ts";

/**
 * Whether a pattern's cells are those that differ from an endless background which is alive at odd
 * generations and dead at even ones, as under B0 without S8. A finite grid holds the true cells.
 */
export function hasBlinkingBackground({ table, bounds }: Rule): boolean {
  return table[0] === 1 && table[511] === 0 && !(bounds?.width && bounds.height);
}
