import { mergeSearches, type Search } from "@parlour/life/search";
import { withEngine } from "../engine/connect.ts";

/** The soups that a worker takes at a time: a fraction of a second's work. */
const BATCH = 500;

/** Searches on from `found` until `signal` aborts, on every core but the page's. */
export function runSearch(
  seed: string,
  found: Search | undefined,
  signal: AbortSignal,
  onFound: (search: Search) => void,
) {
  let next = Math.max(0, ...(found?.ranges ?? []).map(({ from, count }) => from + count));
  const work = () =>
    withEngine(signal, async (engine) => {
      for (;;) {
        const from = next;
        next += BATCH;
        const batch = await engine.searchSoups({ seed, from, count: BATCH });
        if (signal.aborted) return;
        onFound((found = mergeSearches(found ? [found, batch] : [batch])));
      }
    });
  return Promise.all(Array.from({ length: Math.max(1, navigator.hardwareConcurrency - 1) }, work));
}
