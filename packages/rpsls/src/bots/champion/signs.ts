/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import type { Evidence } from "./forecast.ts";
import { NONE, relation, RELATIONS, type Past } from "./past.ts";
import { KEEPS, type Watcher } from "./watcher.ts";

const ERAS = 3;
const RUN_GRADES = 7;
const PAIRS = RELATIONS * RELATIONS;

const pair = (a: number, b: number) => (a === NONE || b === NONE ? NONE : a * RELATIONS + b);

function addCounts(evidence: Evidence, counts: Float64Array): void {
  const row = evidence.add();
  for (let weapon = 0; weapon < counts.length; weapon++) {
    const count = counts[weapon]!;
    // Below this, the logarithm is the count itself, and far slower.
    row[weapon] = count < 0.01 ? count : Math.log(1 + count);
  }
}

/** Two rows for each case, of which one case holds: to throw the anchor, and to go up or down from it. */
function addLeaning(
  evidence: Evidence,
  { book }: Past,
  anchor: number,
  holds: number,
  cases: number,
): void {
  if (anchor === NONE || holds === NONE) {
    evidence.skip(2 * cases);
    return;
  }
  evidence.skip(2 * holds);
  evidence.add().fill(0)[anchor] = 1;
  const row = evidence.add();
  for (let weapon = 0; weapon < book.size; weapon++)
    row[weapon] = (relation(book, weapon, anchor) - 1) / 2;
  evidence.skip(2 * (cases - holds - 1));
}

/**
 * The signs of what a person will throw next: their own counts, and leanings that people share.
 * After any change here or in what is watched, fit the weights again with `pnpm fit`.
 */
export function gatherSigns({ past, tallies, matchers }: Watcher, evidence: Evidence): void {
  evidence.clear();
  for (const tally of tallies) {
    for (let rate = 0; rate < KEEPS.length; rate++) addCounts(evidence, tally.read(rate));
  }
  for (const { counts, sequel, longest } of matchers) {
    for (const order of [2, 3, 5]) addCounts(evidence, counts[order - 1]!);
    addLeaning(evidence, past, sequel, Math.min(longest >> 1, RUN_GRADES - 1), RUN_GRADES);
  }
  // People open differently from how they go on.
  const era = Number(past.rounds >= 4) + Number(past.rounds >= 12);
  for (let lag = 1; lag <= 4; lag++) {
    addLeaning(evidence, past, past.target(lag), era, ERAS);
    addLeaning(evidence, past, past.other(lag), era, ERAS);
  }
  const last = past.target(1);
  addLeaning(evidence, past, last, pair(past.outcome(1), era), PAIRS);
  addLeaning(evidence, past, last, pair(past.step(1), era), PAIRS);
  addLeaning(evidence, past, last, pair(past.outcome(1), past.step(1)), PAIRS);
  addLeaning(evidence, past, last, pair(past.step(1), past.step(2)), PAIRS);
}
