/** A chance as a percentage that never rounds to an impossibility or a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance < 1 && chance >= 0.9995) return ">99.9%";
  return `${(100 * chance).toFixed(chance === 0 || chance === 1 ? 0 : 1)}%`;
}

/** A difference between chances, in percentage points. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return Number(size) === 0 ? "0" : `${change < 0 ? "−" : "+"}${size}`;
}
