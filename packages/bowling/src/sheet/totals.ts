// Numbers after a name, with no header to say what they are.
import { sum } from "../average.ts";
import { FRAMES } from "../lane.ts";
import type { VariantName } from "../variants.ts";
import { attempt, isFailed, readTotal, type Result } from "./result.ts";

/** With no header to say, a smaller number is likelier a lane or a week than a score. */
export const LEAST_TOTAL = 30;
/** So is one below this, where the rest of its line is more than twice as much. */
const LEAST_AMONG_BETTER = 60;

/** A line's words as numbers, if they are few and too large to be balls. */
export function totalsOf(words: readonly string[]): number[] | undefined {
  if (words.length >= FRAMES || !words.every((word) => /^\d{1,3}$/.test(word))) return undefined;
  const numbers = words.map(Number);
  const couldBe = Math.min(...numbers) >= LEAST_TOTAL || Math.max(...numbers) >= 100;
  return numbers.length > 0 && couldBe ? numbers : undefined;
}

/** Where a number is the sum of two or more before it, or -1. */
function sumAt(numbers: readonly number[]): number {
  return numbers.findLastIndex((number, at) => at > 1 && number === sum(numbers.slice(0, at)));
}

/**
 * Looks at all of a sheet's lines, and gives the way to read each. A series and what follows it are
 * no games, but 90, 90, 180 is three of them where most lines of three do not add up.
 */
export function totalsReader(lines: readonly (readonly number[])[], variant: VariantName) {
  const seriesLead = new Map<number, number>();
  for (const line of lines) {
    seriesLead.set(line.length, (seriesLead.get(line.length) ?? 0) + (sumAt(line) < 0 ? -1 : 1));
  }
  const scoresOf = (numbers: readonly number[]) =>
    attempt(() => numbers.map((number) => ({ score: readTotal(String(number), variant) })));

  return (numbers: readonly number[]): Result[] => {
    const series = sumAt(numbers);
    const lead = seriesLead.get(numbers.length) ?? 0;
    const couldBeGames = !isFailed(scoresOf(numbers));
    if (couldBeGames && (series < 0 ? lead > 0 : lead === 0)) {
      return [{ problem: "Some lines end with their series and some do not: add a header" }];
    }
    const isChance = lead < 0 && couldBeGames;
    const games = series < 0 || isChance ? numbers : numbers.slice(0, series);
    const [least = 0, next = 0] = [...games].sort((a, b) => a - b);
    if (least < LEAST_TOTAL || (series < 0 && least < LEAST_AMONG_BETTER && 2 * least < next)) {
      const problem = `${least} may be a lane or a handicap and not a score: add a header that says which`;
      return [{ problem }];
    }
    const scores = scoresOf(games);
    return isFailed(scores) ? [scores] : scores;
  };
}
