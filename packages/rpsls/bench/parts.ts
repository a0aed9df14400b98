import { fullDesign, type Design } from "../src/bots/champion/champion.ts";
import { heldOutField, tuningField } from "./field/field.ts";
import { overField, printTable, summarise, times, withMargin } from "./report.ts";
import { spar } from "./sparring.ts";

const FIELD = { ...tuningField, ...heldOutField };

const withoutPredictor = (name: string) => ({
  predictors: fullDesign.predictors.filter((predictor) => predictor.name !== name),
});
const withoutMemory = (index: number) => ({ memories: fullDesign.memories.toSpliced(index, 1) });

/** How each part is taken out, and the opponent against which it is missed most. */
const PARTS: Record<string, [change: Partial<Design>, opponent: string]> = {
  opponentPatterns: [withoutPredictor("opponentPatterns"), "prose, repeated"],
  ownPatterns: [withoutPredictor("ownPatterns"), "summed pair runs"],
  votingModels: [withoutPredictor("votingModels"), "voting lags"],
  rarestThrows: [withoutPredictor("rarestThrows"), "evens its last 12"],
  modularSums: [
    { ...withoutPredictor("modularSums"), hasSmallEnsemble: false },
    "sum that shifts when losing",
  ],
  linearModel: [withoutPredictor("linearModel"), "perceptron"],
  metaPredictor: [withoutPredictor("metaPredictor"), "meta-predictor, one memory"],
  "long memory": [withoutMemory(0), "perceptron"],
  "medium memory": [withoutMemory(1), "voting orders"],
  "short memory": [withoutMemory(2), "voting, recent first"],
  "memory cut on a miss": [withoutMemory(3), "prose, repeated"],
  "small ensemble": [{ hasSmallEnsemble: false }, "drifting sum"],
  bandit: [{ hasBandit: false }, "expects the third move"],
};

/** What a change gains in each match, over the whole champion with the same seed. */
function differences(change: Partial<Design>, opponent: string, matches: number, series: string) {
  return times(matches, (match) => {
    const lead = (design: Design) =>
      spar(design, FIELD[opponent], `${series} ${opponent} ${match}`);
    return lead({ ...fullDesign, ...change }) - lead(fullDesign);
  });
}

/** Each part taken out, against the opponent that it is kept for. */
export function parts(matches = "12"): void {
  printTable(
    ["Taken out", "Opponent", "Change"],
    Object.entries(PARTS).map(([part, [change, opponent]]) => [
      part,
      opponent,
      summarise(differences(change, opponent, Number(matches), "confirm")),
    ]),
  );
}

/** One part taken out, against the whole field. */
export function ablate(part = ""): void {
  if (!Object.hasOwn(PARTS, part)) throw new Error(`Name a part: ${Object.keys(PARTS).join(", ")}`);
  const opponents = Object.keys(FIELD);
  const changes = opponents.map((opponent) => differences(PARTS[part][0], opponent, 4, "parts"));
  printTable(
    ["Opponent", "Change"],
    [
      ...opponents.map((name, index) => [name, summarise(changes[index])]),
      ["**All**", withMargin(overField(changes))],
    ],
  );
}
