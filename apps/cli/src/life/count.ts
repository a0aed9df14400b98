/** Groups the digits by threes. `toLocaleString` would load Intl, which slows a short run. */
export function grouped(count: bigint | number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** As {@link grouped}, but a count too long for a status line is cut to three digits: 1.27e30. */
export function brief(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 12) return grouped(count);
  return `${digits.slice(0, 1)}.${digits.slice(1, 3)}e${digits.length - 1}`;
}
