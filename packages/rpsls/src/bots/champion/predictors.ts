/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, type History } from "./history.ts";
import { MAX_WEAPONS_FOR_FULL_SEARCH, type Responses } from "./responses.ts";
import { ContextCounts } from "./context-counts.ts";
import { CHAINS, type PlayerModel } from "./player-model.ts";

/** What predictors may look at: the opponent, the champion as the opponent sees it, and the rules. */
export interface View {
  readonly them: PlayerModel;
  readonly me: PlayerModel;
  readonly responses: Responses;
}

/** Names weapons that the opponent's next throw may steadily equal, beat or lose to. */
export interface Predictor {
  /** Adds the same number of predictions, in the same order, every round. */
  predict(predictions: number[]): void;
  /** Called once the player models have recorded a round. */
  learn?(own: number, opponent: number): void;
}

/** The rates of forgetting, by their place in `DECAYS`, at which every context is read. */
export const RATES = [0, 2];
const LAGS_POLLED = 8;

function total(counts: Float64Array): number {
  let sum = 0;
  for (const count of counts) sum += count;
  return sum;
}

function addTo(sum: Float64Array, counts: Float64Array, weight = 1): void {
  for (let weapon = 0; weapon < sum.length; weapon++) sum[weapon]! += weight * counts[weapon]!;
}

/** Adds counts as one vote, which is weaker while they are few. */
const addVote = (sum: Float64Array, counts: Float64Array) =>
  addTo(sum, counts, 1 / (total(counts) + 1));

type Respond = (counts: Float64Array, predictions: number[]) => void;

/** What frequency counts and history matching predict of one player. */
function patternPredictor(
  { history, contexts, matchers }: PlayerModel,
  respond: Respond,
): Predictor {
  const sum = new Float64Array(history.book.size);
  const poll = new Float64Array(history.book.size);
  return {
    predict(predictions) {
      for (const context of contexts)
        for (const rate of RATES) respond(context.read(rate), predictions);
      for (const { counts, latest, longest, next } of matchers) {
        predictions.push(next, latest[0]!, latest[1]!, latest[2]!);
        for (let order = 2; order <= 5; order++) respond(counts[order - 1]!, predictions);
        respond(counts[Math.max(1, Math.min(longest, counts.length)) - 1]!, predictions);
        sum.fill(0);
        poll.fill(0);
        for (const row of counts) {
          addTo(sum, row);
          addVote(poll, row);
        }
        respond(sum, predictions);
        respond(poll, predictions);
      }
      sum.set(contexts[0]!.read(0));
      for (let order = 0; order < 3; order++) {
        addTo(sum, matchers[0].counts[order]!);
        addTo(sum, matchers[1].counts[order]!);
      }
      respond(sum, predictions);
      predictions.push(history.target(1), history.target(2), history.target(3));
    },
  };
}

/** A program answers counts by beating the likeliest throw, or with what gains most against all. */
const bothResponses =
  (responses: Responses): Respond =>
  (counts, predictions) => {
    predictions.push(responses.top(counts));
    if (responses.book.size <= MAX_WEAPONS_FOR_FULL_SEARCH)
      predictions.push(responses.best(counts));
  };

/** The opponent does again what it has done. */
export const opponentPatterns = ({ them, responses }: View): Predictor =>
  patternPredictor(them, (counts, predictions) => predictions.push(responses.top(counts)));

/** The opponent expects the champion to do again what it has done. */
export const ownPatterns = ({ me, responses }: View): Predictor =>
  patternPredictor(me, bothResponses(responses));

/** The opponent has several models of the champion, and follows the surest or polls them. */
export function votingModels({ me, responses }: View): Predictor {
  const respond = bothResponses(responses);
  const lags = Array.from(
    { length: LAGS_POLLED },
    (_, lag) =>
      new ContextCounts(
        me.history,
        { key: (history) => [history.target(lag + 1), history.other(lag + 1)] },
        [1],
      ),
  );
  const shortest = me.contexts.slice(0, 4);
  const votes = new Float64Array(responses.book.size);
  const confidence = (counts: Float64Array, prior: number) =>
    (counts[Math.max(0, responses.top(counts))]! + prior) / (total(counts) + prior * counts.length);
  return {
    predict(predictions) {
      for (let rate = 0; rate < 3; rate++) {
        const models = shortest.map((context) => context.read(rate));
        respond(
          models.reduce((a, b) => (confidence(b, 1e-6) > confidence(a, 1e-6) ? b : a)),
          predictions,
        );
      }
      const { counts } = me.matchers[0];
      for (const model of [me.contexts[0]!.read(2), counts[1]!, counts[2]!]) {
        predictions.push(confidence(model, 1) * model.length > 1.35 ? responses.top(model) : NONE);
      }
      votes.fill(0);
      lags.forEach((context, lag) => {
        addVote(votes, context.read(0));
        if (lag % 4 === 3) respond(votes, predictions);
      });
    },
    learn() {
      for (const context of lags) context.advance();
    },
  };
}

/** The opponent tries to look random by throwing what is overdue, or expects the champion to. */
export function rarestThrows({ them, me, responses }: View): Predictor {
  return {
    predict(predictions) {
      predictions.push(responses.top(me.contexts[0]!.read(0), -1));
      for (const chain of CHAINS) {
        for (let rate = 0; rate < 3; rate++)
          predictions.push(responses.top(them.contexts[chain]!.read(rate), -1));
      }
    },
  };
}

/** The opponent works its throw out from the last round, with an offset that shifts as it loses. */
export function modularSums({ them: { history }, responses }: View): Predictor {
  const { size } = responses.book;
  const combine = (sign: number) =>
    history.rounds === 0 ? NONE : (size + history.target(1) + sign * history.other(1)) % size;
  // Three offsets, each kept for up to four net losses, repeat within one of these periods.
  const shifting = [9, 12].map(
    (period) =>
      new ContextCounts(
        history,
        { anchor: () => combine(1), key: ({ worstDeficit }: History) => [worstDeficit % period] },
        [0.99],
      ),
  );
  return {
    predict(predictions) {
      predictions.push(0, history.target(1), history.other(1), combine(1), combine(-1));
      for (const context of shifting) predictions.push(responses.top(context.read(0)));
    },
    learn() {
      for (const context of shifting) context.advance();
    },
  };
}
