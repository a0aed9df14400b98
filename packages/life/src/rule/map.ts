/** MAP rules, which spell out their whole table in base 64. */
import { CENTRE, digitsOf, HEXAGONAL, MOORE, VON_NEUMANN } from "./hensel.ts";

const MAP = /^MAP([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/(\d+))?$/i;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const bitOf = (digits: string, bit: number) =>
  (BASE64.indexOf(digits.charAt(bit / 6)) >> (5 - (bit % 6))) & 1;

export function readMap(name: string) {
  const [, digits, count = 2] = MAP.exec(name) ?? [];
  if (!digits) return undefined;
  const states = Number(count);
  const neighbours = digits.length > 22 ? MOORE : digits.length > 6 ? HEXAGONAL : VON_NEUMANN;
  const order = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((bit) => ((neighbours | CENTRE) >> bit) & 1);
  const read = states === 2 ? withRowsSwapped(`MAP${digits}`).slice(3) : digits;
  const next = (cells: number) => bitOf(read, digitsOf(cells, order));
  return { base: `MAP${digits}${states > 2 ? `/${states}` : ""}`, states, neighbours, next };
}

/**
 * Golly reads a hexagonal MAP from the bottom row up under two states, and from the top down under
 * Generations or a suffix. This turns one spelling into the other, and leaves any other rule as it is.
 */
export function withRowsSwapped(name: string): string {
  const [, digits = "", states] = MAP.exec(name) ?? [];
  if (digits.length !== 22 || states) return name;
  const swapped = (bit: number) =>
    bit < 128 ? bitOf(digits, ((bit & 3) << 5) | (bit & 28) | (bit >> 5)) : 0;
  const digitAt = (_: string, at: number) =>
    BASE64.charAt([0, 1, 2, 3, 4, 5].reduce((value, bit) => 2 * value + swapped(6 * at + bit), 0));
  return `MAP${digits.replace(/./g, digitAt)}`;
}
