/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import type { Features } from "./regression.ts";
import { NONE, relation, RELATIONS, type History } from "./history.ts";
import { DECAYS, type PlayerModel } from "./player-model.ts";

const PHASES = 3;
const RUN_GRADES = 7;
const PAIRS = RELATIONS * RELATIONS;

const pair = (a: number, b: number) => (a === NONE || b === NONE ? NONE : a * RELATIONS + b);

function addCounts(features: Features, counts: Float64Array): void {
  const row = features.add();
  for (let weapon = 0; weapon < counts.length; weapon++) {
    const count = counts[weapon]!;
    // Below this, the logarithm is the count itself, and far slower.
    row[weapon] = count < 0.01 ? count : Math.log(1 + count);
  }
}

/** Two rows for each case, of which one case holds: to throw the anchor, and to go up or down from it. */
function addBias(
  features: Features,
  { book }: History,
  anchor: number,
  holds: number,
  cases: number,
): void {
  if (anchor === NONE || holds === NONE) {
    features.skip(2 * cases);
    return;
  }
  features.skip(2 * holds);
  features.add().fill(0)[anchor] = 1;
  const row = features.add();
  for (let weapon = 0; weapon < book.size; weapon++)
    row[weapon] = (relation(book, weapon, anchor) - 1) / 2;
  features.skip(2 * (cases - holds - 1));
}

/**
 * The features that predict a person's next throw: their own counts, and biases that people share.
 * After any change here or in the player model, fit the weights again with `pnpm fit`.
 */
export function gatherFeatures(
  { history, contexts, matchers }: PlayerModel,
  features: Features,
): void {
  features.clear();
  for (const context of contexts) {
    for (let rate = 0; rate < DECAYS.length; rate++) addCounts(features, context.read(rate));
  }
  for (const { counts, next, longest } of matchers) {
    for (const order of [2, 3, 5]) addCounts(features, counts[order - 1]!);
    addBias(features, history, next, Math.min(longest >> 1, RUN_GRADES - 1), RUN_GRADES);
  }
  // People open differently from how they go on.
  const phase = Number(history.rounds >= 4) + Number(history.rounds >= 12);
  for (let lag = 1; lag <= 4; lag++) {
    addBias(features, history, history.target(lag), phase, PHASES);
    addBias(features, history, history.other(lag), phase, PHASES);
  }
  const last = history.target(1);
  addBias(features, history, last, pair(history.outcome(1), phase), PAIRS);
  addBias(features, history, last, pair(history.step(1), phase), PAIRS);
  addBias(features, history, last, pair(history.outcome(1), history.step(1)), PAIRS);
  addBias(features, history, last, pair(history.step(1), history.step(2)), PAIRS);
}
