import type { Rulebook } from "../../rulebook.ts";
import { Matcher } from "./matcher.ts";
import { Past } from "./past.ts";
import { Tally, type Context } from "./tally.ts";

/** The share of a count that survives a round, at each rate of forgetting. */
export const KEEPS = [1, 0.98, 0.93, 0.75];

const lastMove = (past: Past) => past.target(1);

/** The shortest come first, since some advisers read only the first few. */
const CONTEXTS: readonly Context[] = [
  { clues: () => [] },
  { clues: (past) => [past.target(1)] },
  { clues: (past) => [past.other(1)] },
  { clues: (past) => [past.target(1), past.other(1)] },
  { clues: (past) => [past.target(1), past.target(2)] },
  { clues: (past) => [past.other(1), past.other(2)] },
  { clues: (past) => [past.target(2), past.other(2)] },
  { clues: (past) => [past.target(1), past.other(2)] },
  { anchor: lastMove, clues: () => [] },
  { anchor: lastMove, clues: (past) => [past.outcome(1)] },
  { anchor: lastMove, clues: (past) => [past.step(1)] },
  { anchor: lastMove, clues: (past) => [past.outcome(1), past.step(1)] },
  { anchor: lastMove, clues: (past) => [past.step(1), past.step(2)] },
  { anchor: lastMove, clues: (past) => [past.outcome(1), past.outcome(2), past.step(1)] },
  { anchor: lastMove, clues: (past) => [past.rounds % 6] },
  { anchor: (past) => past.other(1), clues: () => [] },
  { clues: (past) => [past.target(1), past.target(2), past.target(3)] },
];

/** The contexts that are the target's own last 0, 1, 2 and 3 moves. */
export const CHAINS = [0, 1, 4, 16];

/** All that is counted about one player. The champion watches its opponent, and itself. */
export class Watcher {
  readonly past: Past;
  readonly tallies: readonly Tally[];
  readonly matchers: readonly [target: Matcher, other: Matcher, both: Matcher];

  constructor(book: Rulebook) {
    const past = new Past(book);
    this.past = past;
    this.tallies = CONTEXTS.map((context) => new Tally(past, context, KEEPS));
    this.matchers = [
      new Matcher(past, "target"),
      new Matcher(past, "other"),
      new Matcher(past, "both"),
    ];
  }

  record(target: number, other: number): void {
    this.past.record(target, other);
    for (const tally of this.tallies) tally.advance();
    for (const matcher of this.matchers) matcher.advance();
  }
}
