import type { Rulebook } from "../../rulebook.ts";
import { HistoryMatcher } from "./history-matcher.ts";
import { History } from "./history.ts";
import { ContextCounts, type Context } from "./context-counts.ts";

/** The share of a count that survives a round, at each rate of forgetting. */
export const DECAYS = [1, 0.98, 0.93, 0.75];

const lastMove = (history: History) => history.target(1);

/** The shortest come first, since some predictors read only the first few. */
const CONTEXTS: readonly Context[] = [
  { key: () => [] },
  { key: (history) => [history.target(1)] },
  { key: (history) => [history.other(1)] },
  { key: (history) => [history.target(1), history.other(1)] },
  { key: (history) => [history.target(1), history.target(2)] },
  { key: (history) => [history.other(1), history.other(2)] },
  { key: (history) => [history.target(2), history.other(2)] },
  { key: (history) => [history.target(1), history.other(2)] },
  { anchor: lastMove, key: () => [] },
  { anchor: lastMove, key: (history) => [history.outcome(1)] },
  { anchor: lastMove, key: (history) => [history.step(1)] },
  { anchor: lastMove, key: (history) => [history.outcome(1), history.step(1)] },
  { anchor: lastMove, key: (history) => [history.step(1), history.step(2)] },
  { anchor: lastMove, key: (history) => [history.outcome(1), history.outcome(2), history.step(1)] },
  { anchor: lastMove, key: (history) => [history.rounds % 6] },
  { anchor: (history) => history.other(1), key: () => [] },
  { key: (history) => [history.target(1), history.target(2), history.target(3)] },
];

/** The contexts that are the target's own last 0, 1, 2 and 3 moves. */
export const CHAINS = [0, 1, 4, 16];

/** All that is counted about one player. The champion models its opponent, and itself. */
export function createPlayerModel(book: Rulebook) {
  const history = new History(book);
  const contexts = CONTEXTS.map((context) => new ContextCounts(history, context, DECAYS));
  const matchers = [
    new HistoryMatcher(history, "target"),
    new HistoryMatcher(history, "other"),
    new HistoryMatcher(history, "both"),
  ] as const;
  function record(target: number, other: number): void {
    history.record(target, other);
    for (const context of contexts) context.advance();
    for (const matcher of matchers) matcher.advance();
  }
  return { history, contexts, matchers, record };
}

export type PlayerModel = ReturnType<typeof createPlayerModel>;
