import { Features, softmax } from "../../src/bots/champion/regression.ts";
import { gatherFeatures } from "../../src/bots/champion/people-features.ts";
import { createPlayerModel } from "../../src/bots/champion/player-model.ts";
import { seededRandom } from "../../src/random.ts";
import { book } from "../sparring.ts";
import type { Recording } from "./recordings.ts";

const EPOCHS = 6;
const BATCH = 256;
const LEARNING_RATE = 0.006;
const SHRINKAGE = 0.002;
/** Most real matches are short, so their rounds count for more. */
const OPENING_ROUNDS = 12;
const OPENING_WEIGHT = 3;

/** The features before each of a person's throws, with what they threw. */
export function examplesOf({ person, program }: Recording) {
  const model = createPlayerModel(book);
  const features = new Features(book.size);
  return person.map((thrown, round) => {
    gatherFeatures(model, features);
    const places = Uint16Array.from(features.places);
    const values = new Float32Array(3 * places.length);
    places.forEach((_, index) => values.set(features.rows[index], 3 * index));
    model.record(thrown, program[round]);
    const weight = round < OPENING_ROUNDS ? OPENING_WEIGHT : 1;
    return { places, values, thrown, weight, featureCount: features.length };
  });
}

type Example = ReturnType<typeof examplesOf>[number];

function addGradients(
  { places, values, thrown, weight }: Example,
  weights: Float64Array,
  gradients: Float64Array,
) {
  const errors = new Float64Array(3);
  for (let index = 0; index < places.length; index++) {
    for (let move = 0; move < 3; move++)
      errors[move] += weights[places[index]] * values[3 * index + move];
  }
  softmax(errors)[thrown]--;
  for (let index = 0; index < places.length; index++) {
    for (let move = 0; move < 3; move++)
      gradients[places[index]] += (weight * errors[move] * values[3 * index + move]) / BATCH;
  }
}

/** Fits the features' weights by Adam on the log loss. The same examples give the same weights. */
export function fit(examples: Example[]): number[] {
  const random = seededRandom("fit");
  const [weights, momentum, variance] = [0, 1, 2].map(
    () => new Float64Array(examples[0].featureCount),
  );
  const steps = Math.ceil((EPOCHS * examples.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    const gradients = weights.map((weight) => SHRINKAGE * weight);
    for (let drawn = 0; drawn < BATCH; drawn++)
      addGradients(examples[Math.floor(random() * examples.length)], weights, gradients);
    gradients.forEach((gradient, feature) => {
      momentum[feature] += 0.1 * (gradient - momentum[feature]);
      variance[feature] += 0.01 * (gradient ** 2 - variance[feature]);
      const scale = Math.sqrt(variance[feature] / (1 - 0.99 ** step)) + 1e-8;
      weights[feature] -= (LEARNING_RATE * (1 - step / steps) * momentum[feature]) / scale;
    });
  }
  return Array.from(weights, (weight) => Number(weight.toFixed(3)));
}
