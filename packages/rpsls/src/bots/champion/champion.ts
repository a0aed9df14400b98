// Each round, a regression fitted to people and ensembles of predictors aimed at programs each give
// a distribution of the opponent's next throw. The champion mixes them, and plays the best response
// as far as its risk budget allows, and otherwise the equilibrium.
import type { Rulebook } from "../../rulebook.ts";
import type { Strategy } from "../strategy.ts";
import { createBandit } from "./bandit.ts";
import { createEnsemble, type Memory } from "./ensemble.ts";
import { linearModel, metaPredictor } from "./learning-predictors.ts";
import { createMixture } from "./mixture.ts";
import { gatherFeatures } from "./people-features.ts";
import { peopleWeights } from "./people-weights.ts";
import { createPlayerModel } from "./player-model.ts";
import {
  modularSums,
  opponentPatterns,
  ownPatterns,
  rarestThrows,
  votingModels,
  type Predictor,
  type View,
} from "./predictors.ts";
import { createRegression } from "./regression.ts";
import { Responses } from "./responses.ts";
import { createRiskBudget } from "./risk-budget.ts";

/** The champion's parts, as data so that the benchmark can take each one out. */
export interface Design {
  /** The starting weight of each feature of the regression. */
  readonly weights: readonly number[];
  readonly predictors: readonly ((view: View) => Predictor)[];
  /** One for each ensemble. */
  readonly memories: readonly Memory[];
  /** Whether `modularSums` has an ensemble to itself: a faint signal is lost among hundreds. */
  readonly hasSmallEnsemble: boolean;
  readonly hasBandit: boolean;
}

export const fullDesign: Design = {
  weights: peopleWeights,
  predictors: [
    opponentPatterns,
    ownPatterns,
    votingModels,
    rarestThrows,
    modularSums,
    linearModel,
    metaPredictor,
  ],
  memories: [
    { decay: 1, learningRate: 0.2 },
    { decay: 0.98, learningRate: 0.3 },
    { decay: 0.9, learningRate: 0.6 },
    { decay: 0.95, learningRate: 0.6, keptOnMiss: 0.3 },
  ],
  hasSmallEnsemble: true,
  hasBandit: true,
};

/** Predictors, and the ensembles that weigh them. */
function createGroup(
  view: View,
  sources: Design["predictors"],
  memories: readonly Memory[],
  tilt: number,
) {
  const predictors = sources.map((create) => create(view));
  const ensembles = memories.map((memory) => createEnsemble(view.responses, memory, tilt));
  const predictions: number[] = [];
  return {
    distributions: ensembles.map(({ distribution }) => distribution),
    vote(responseToPeople: number) {
      predictions.length = 0;
      predictions.push(responseToPeople);
      for (const predictor of predictors) predictor.predict(predictions);
      for (const ensemble of ensembles) ensemble.vote(predictions);
    },
    learn(own: number, opponent: number) {
      for (const ensemble of ensembles) ensemble.learn(predictions, opponent);
      for (const predictor of predictors) predictor.learn?.(own, opponent);
    },
  };
}

export function champion(book: Rulebook, design = fullDesign): Strategy {
  const responses = new Responses(book);
  const them = createPlayerModel(book);
  const me = createPlayerModel(book);
  const view = { them, me, responses };
  const people = createRegression(book.size, design.weights, {
    learningRate: 0.02,
    initialSquares: 10,
  });
  const groups = [createGroup(view, design.predictors, design.memories, 0.25)];
  if (design.hasSmallEnsemble)
    groups.push(createGroup(view, [modularSums], [{ decay: 0.95, learningRate: 0.5 }], 0));
  const mixture = createMixture(responses, [
    people.chances,
    ...groups.flatMap((group) => group.distributions),
  ]);
  const bandit = createBandit(me.history);
  const budget = createRiskBudget(book);

  function predict(): Float64Array {
    gatherFeatures(them, people.features);
    const response = responses.best(people.predict());
    for (const group of groups) group.vote(response);
    return mixture.predict();
  }

  // The first throw is the equilibrium's, but every part needs a prediction to learn from.
  predict();
  return {
    mix: () => budget.mix,
    observe(own, opponent) {
      them.record(opponent, own);
      me.record(own, opponent);
      budget.settle(opponent);
      mixture.learn(opponent);
      people.learn(opponent);
      for (const group of groups) group.learn(own, opponent);
      bandit.learn();

      const gains = responses.gains(predict());
      if (design.hasBandit) bandit.addTo(gains);
      budget.favour(responses.top(gains));
    },
  };
}
