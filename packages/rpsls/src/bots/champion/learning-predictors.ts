/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { createRegression } from "./regression.ts";
import { RATES, type Predictor, type View } from "./predictors.ts";
import { createEnsemble } from "./ensemble.ts";
import { MAX_WEAPONS_FOR_FULL_SEARCH } from "./responses.ts";

/** The opponent follows a weighted sum of counts of the champion's throws, as a perceptron does. */
export function linearModel({ me, responses }: View): Predictor {
  const { size } = responses.book;
  if (size > MAX_WEAPONS_FOR_FULL_SEARCH) return { predict: () => undefined };
  const regression = createRegression(size, [], { learningRate: 0.1, initialSquares: 1 });
  const single = new Float64Array(size);

  /** Two rows: what the counts expect, and what gains against them. Both level off when clear. */
  function addCounts(counts: Float64Array): void {
    let mean = 0;
    for (const count of counts) mean += count / size;
    let squares = 0;
    for (const count of counts) squares += (count - mean) ** 2;
    const scale = 1 / Math.sqrt(1.5 * squares + 1);
    const gains = responses.gains(counts);
    const expected = regression.features.add();
    const gaining = regression.features.add();
    for (let weapon = 0; weapon < size; weapon++) {
      expected[weapon] = 1.5 * scale * (counts[weapon]! - mean);
      gaining[weapon] = 0.87 * scale * gains[weapon]!;
    }
  }

  function addWeapon(weapon: number): void {
    for (let other = 0; other < size; other++) single[other] = Number(other === weapon);
    addCounts(single);
  }

  const contexts = me.contexts.slice(0, 9);
  return {
    predict(predictions) {
      regression.features.clear();
      for (const context of contexts) for (const rate of RATES) addCounts(context.read(rate));
      for (const { counts, next } of me.matchers) {
        for (const order of [2, 3, 5]) addCounts(counts[order - 1]!);
        addWeapon(next);
      }
      for (const lag of [1, 2]) {
        addWeapon(me.history.target(lag));
        addWeapon(me.history.other(lag));
      }
      predictions.push(responses.top(regression.predict()));
    },
    learn: (_, opponent) => regression.learn(opponent),
  };
}

/** The opponent is a meta-predictor: it follows whichever simple prediction of the champion leads. */
export function metaPredictor({ them, me, responses }: View): Predictor {
  const ensembles = [1, 0.98, 0.85].map((decay) =>
    createEnsemble(responses, { decay, learningRate: 3 }, -0.5),
  );
  let simplePredictions: number[] = [];
  return {
    predict(predictions) {
      simplePredictions = [];
      for (const { matchers, contexts, history } of [them, me]) {
        for (const { next } of matchers) simplePredictions.push(next);
        simplePredictions.push(responses.top(contexts[0]!.read(0)), history.target(1));
      }
      for (const ensemble of ensembles)
        predictions.push(responses.top(ensemble.vote(simplePredictions)));
    },
    learn(own) {
      for (const ensemble of ensembles) ensemble.learn(simplePredictions, own);
    },
  };
}
