/* eslint-disable @typescript-eslint/no-non-null-assertion -- the tableau is indexed within its size */
import { rpsls, type WeaponName } from "./rule-sets.ts";
import { payoffOf, rulebookOf, type Rulebook, type Rules } from "./rulebook.ts";

const TOLERANCE = 1e-9;
const MAX_DENOMINATOR = 9999;

const solved = new WeakMap<Rulebook, readonly number[]>();

/**
 * The simplex method on: maximise the sum of x, where (payoffs + 2) x ≤ 1. Adding 2 makes the
 * game's value 2, so the best x sums to a half, and twice x is the equilibrium.
 */
function solve(book: Rulebook): number[] {
  const { size } = book;
  const bound = 2 * size;
  const rows = Array.from({ length: size }, (_, row) => {
    const cells = new Float64Array(bound + 1);
    for (let column = 0; column < size; column++) cells[column] = payoffOf(book, row, column) + 2;
    cells[size + row] = cells[bound] = 1;
    return cells;
  });
  const costs = new Float64Array(bound + 1).fill(-1, 0, size);
  const basis = rows.map((_, row) => size + row);

  for (;;) {
    const steepest = Math.min(...costs.subarray(0, bound));
    if (steepest > -TOLERANCE) break;
    const entering = costs.indexOf(steepest);
    const pivot = rows
      .filter((row) => row[entering]! > TOLERANCE)
      .reduce((best, row) => (limitsSooner(row, best, entering) ? row : best));
    const scale = pivot[entering]!;
    for (let column = 0; column <= bound; column++) pivot[column]! /= scale;
    for (const row of [...rows, costs]) {
      const factor = row === pivot ? 0 : row[entering]!;
      for (let column = 0; column <= bound; column++) row[column]! -= factor * pivot[column]!;
    }
    basis[rows.indexOf(pivot)] = entering;
  }
  return rows.map((_, weapon) => 2 * (rows[basis.indexOf(weapon)]?.[bound] ?? 0));
}

/** The lexicographic ratio test. These games are full of ties, on which the plain one can cycle. */
function limitsSooner(row: Float64Array, other: Float64Array, entering: number): boolean {
  for (let column = row.length - 1; column >= 0; column--) {
    const gap = row[column]! / row[entering]! - other[column]! / other[entering]!;
    if (Math.abs(gap) > TOLERANCE ** 1.5) return gap < 0;
  }
  return false;
}

/** The shares are fractions with one odd denominator. Where it is small, rounding is undone. */
function asFractions(shares: number[]): number[] {
  for (let parts = 1; parts <= MAX_DENOMINATOR; parts += 2) {
    const whole = (share: number) => Math.round(Math.abs(share) * parts);
    if (shares.every((share) => Math.abs(share * parts - whole(share)) < TOLERANCE)) {
      return shares.map((share) => whole(share) / parts);
    }
  }
  return shares.map((share) => Math.max(share, 0));
}

/** Each weapon's share of the equilibrium, by place. */
export function equilibriumOf(book: Rulebook): readonly number[] {
  const shares = solved.get(book) ?? asFractions(solve(book));
  solved.set(book, shares);
  return shares;
}

/**
 * The mix of weapons that no opponent can exploit: each weapon's share, from 0 to 1. Every rule set
 * has exactly one.
 */
export function equilibrium<Weapon extends string = WeaponName>(
  rules?: Rules<Weapon>,
): Record<NoInfer<Weapon>, number>;
export function equilibrium(rules: Rules = rpsls): Record<string, number> {
  const book = rulebookOf(rules);
  const shares = equilibriumOf(book);
  return Object.fromEntries(book.rules.weapons.map((name, place) => [name, shares[place]!]));
}
