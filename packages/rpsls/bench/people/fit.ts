import { Evidence, softmax } from "../../src/bots/champion/forecast.ts";
import { gatherSigns } from "../../src/bots/champion/signs.ts";
import { Watcher } from "../../src/bots/champion/watcher.ts";
import { seededRandom } from "../../src/random.ts";
import { book } from "../sparring.ts";
import type { Recording } from "./recordings.ts";

const EPOCHS = 6;
const BATCH = 256;
const PACE = 0.006;
const SHRINKAGE = 0.002;
/** Most real matches are short, so their rounds count for more. */
const OPENING_ROUNDS = 12;
const OPENING_WEIGHT = 3;

/** The signs before each of a person's throws, with what they threw. */
export function examplesOf({ person, program }: Recording) {
  const watcher = new Watcher(book);
  const evidence = new Evidence(book.size);
  return person.map((thrown, round) => {
    gatherSigns(watcher, evidence);
    const places = Uint16Array.from(evidence.places);
    const values = new Float32Array(3 * places.length);
    places.forEach((_, index) => values.set(evidence.rows[index], 3 * index));
    watcher.record(thrown, program[round]);
    const weight = round < OPENING_ROUNDS ? OPENING_WEIGHT : 1;
    return { places, values, thrown, weight, signs: evidence.length };
  });
}

type Example = ReturnType<typeof examplesOf>[number];

function addSlopes(
  { places, values, thrown, weight }: Example,
  weights: Float64Array,
  slopes: Float64Array,
) {
  const errors = new Float64Array(3);
  for (let index = 0; index < places.length; index++) {
    for (let move = 0; move < 3; move++)
      errors[move] += weights[places[index]] * values[3 * index + move];
  }
  softmax(errors)[thrown]--;
  for (let index = 0; index < places.length; index++) {
    for (let move = 0; move < 3; move++)
      slopes[places[index]] += (weight * errors[move] * values[3 * index + move]) / BATCH;
  }
}

/** Fits the signs' weights by Adam on the log loss. The same examples give the same weights. */
export function fit(examples: Example[]): number[] {
  const random = seededRandom("fit");
  const [weights, momentum, variance] = [0, 1, 2].map(() => new Float64Array(examples[0].signs));
  const steps = Math.ceil((EPOCHS * examples.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    const slopes = weights.map((weight) => SHRINKAGE * weight);
    for (let drawn = 0; drawn < BATCH; drawn++)
      addSlopes(examples[Math.floor(random() * examples.length)], weights, slopes);
    slopes.forEach((slope, sign) => {
      momentum[sign] += 0.1 * (slope - momentum[sign]);
      variance[sign] += 0.01 * (slope ** 2 - variance[sign]);
      const scale = Math.sqrt(variance[sign] / (1 - 0.99 ** step)) + 1e-8;
      weights[sign] -= (PACE * (1 - step / steps) * momentum[sign]) / scale;
    });
  }
  return Array.from(weights, (weight) => Number(weight.toFixed(3)));
}
