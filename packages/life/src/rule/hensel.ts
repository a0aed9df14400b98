/**
 * Hensel's letters name each arrangement of a cell's neighbours, up to turning and mirroring.
 * A neighbourhood is nine bits, row by row from the top left, so the cell itself is bit 4.
 */

/** The bit of a neighbourhood that holds the cell itself. */
export const CENTRE = 16;
/** The bits that are neighbours. A hexagon has none to the north-east or south-west. */
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

const LETTERS = "ceaiknjqrytwz";

/** One arrangement for each letter, for 0 to 4 neighbours. Those for 5 to 8 are their negatives. */
const EXAMPLES = [
  [0],
  [1, 2],
  [5, 10, 3, 40, 33, 68],
  [69, 42, 11, 7, 98, 13, 14, 70, 41, 97],
  [325, 170, 15, 45, 99, 71, 106, 102, 43, 101, 105, 78, 108],
];

const examplesOf = (count: number) => EXAMPLES[Math.min(count, 8 - count)] ?? [];

/** The letters that can follow a count. 0 and 8 have one arrangement, and so no letter. */
export function lettersOf(count: number): string[] {
  return count % 8 === 0 ? [""] : examplesOf(count).map((_, index) => LETTERS.charAt(index));
}

/** Every neighbourhood of a dead cell that a count and a letter stand for. */
export function neighbourhoodsOf(count: number, letter: string): number[] {
  const example = examplesOf(count)[LETTERS.indexOf(letter)] ?? 0;
  const cells = count > 4 ? example ^ MOORE : example;
  const turns = [cells, turned(cells), turned(turned(cells)), turned(turned(turned(cells)))];
  return [...turns, ...turns.map(mirrored)];
}

const turned = (cells: number) => rearranged(cells, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
const mirrored = (cells: number) => rearranged(cells, [2, 1, 0, 5, 4, 3, 8, 7, 6]);

export const countOf = (cells: number): number => cells && (cells & 1) + countOf(cells >> 1);

/** These cells of a neighbourhood as the digits of a number, the first the highest. */
export const digitsOf = (cells: number, order: number[]): number =>
  order.reduce((digits, bit) => 2 * digits + ((cells >> bit) & 1), 0);

/** Whether a rule's table is the same however it is turned or mirrored. */
export const isIsotropic = (table: Uint8Array): boolean =>
  table.every((next, cells) => next === table[turned(cells)] && next === table[mirrored(cells)]);

/** The neighbourhood whose bit `to` is bit `sources[to]` of this one. */
function rearranged(cells: number, sources: number[]): number {
  return sources.reduce((result, from, to) => result | (((cells >> from) & 1) << to), 0);
}
