/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { NONE, type Past } from "./past.ts";
import { MAX_WEAPONS_FOR_FULL_SEARCH, type Replies } from "./replies.ts";
import { Tally } from "./tally.ts";
import { CHAINS, type Watcher } from "./watcher.ts";

/** What advisers may look at: the opponent, the champion as the opponent sees it, and the rules. */
export interface View {
  readonly them: Watcher;
  readonly me: Watcher;
  readonly replies: Replies;
}

/** A source of hunches: weapons to which the opponent's next throw may stand in a steady relation. */
export interface Adviser {
  /** Adds the same number of hunches, in the same order, every round. */
  advise(hunches: number[]): void;
  /** Called once the watchers have recorded a round. */
  learn?(own: number, opponent: number): void;
}

/** The rates of forgetting, by their place in `KEEPS`, at which every tally is read. */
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

type Conclude = (counts: Float64Array, hunches: number[]) => void;

/** What the usual predictors, counting or matching, make of one player. */
function usualPredictors({ past, tallies, matchers }: Watcher, conclude: Conclude): Adviser {
  const sum = new Float64Array(past.book.size);
  const poll = new Float64Array(past.book.size);
  return {
    advise(hunches) {
      for (const tally of tallies) for (const rate of RATES) conclude(tally.read(rate), hunches);
      for (const { counts, latest, longest, sequel } of matchers) {
        hunches.push(sequel, latest[0]!, latest[1]!, latest[2]!);
        for (let order = 2; order <= 5; order++) conclude(counts[order - 1]!, hunches);
        conclude(counts[Math.max(1, Math.min(longest, counts.length)) - 1]!, hunches);
        sum.fill(0);
        poll.fill(0);
        for (const row of counts) {
          addTo(sum, row);
          addVote(poll, row);
        }
        conclude(sum, hunches);
        conclude(poll, hunches);
      }
      sum.set(tallies[0]!.read(0));
      for (let order = 0; order < 3; order++) {
        addTo(sum, matchers[0].counts[order]!);
        addTo(sum, matchers[1].counts[order]!);
      }
      conclude(sum, hunches);
      hunches.push(past.target(1), past.target(2), past.target(3));
    },
  };
}

/** A program answers counts by beating the likeliest throw, or with what gains most against all. */
const bothAnswers =
  (replies: Replies): Conclude =>
  (counts, hunches) => {
    hunches.push(replies.top(counts));
    if (replies.book.size <= MAX_WEAPONS_FOR_FULL_SEARCH) hunches.push(replies.best(counts));
  };

/** The opponent does again what it has done. */
export const repetition = ({ them, replies }: View): Adviser =>
  usualPredictors(them, (counts, hunches) => hunches.push(replies.top(counts)));

/** The opponent expects the champion to do again what it has done. */
export const mirror = ({ me, replies }: View): Adviser => usualPredictors(me, bothAnswers(replies));

/** The opponent has several models of the champion, and follows the surest or polls them. */
export function committees({ me, replies }: View): Adviser {
  const conclude = bothAnswers(replies);
  const lags = Array.from(
    { length: LAGS_POLLED },
    (_, lag) =>
      new Tally(me.past, { clues: (past) => [past.target(lag + 1), past.other(lag + 1)] }, [1]),
  );
  const shortest = me.tallies.slice(0, 4);
  const verdict = new Float64Array(replies.book.size);
  const sureness = (counts: Float64Array, doubt: number) =>
    (counts[Math.max(0, replies.top(counts))]! + doubt) / (total(counts) + doubt * counts.length);
  return {
    advise(hunches) {
      for (let rate = 0; rate < 3; rate++) {
        const models = shortest.map((tally) => tally.read(rate));
        conclude(
          models.reduce((a, b) => (sureness(b, 1e-6) > sureness(a, 1e-6) ? b : a)),
          hunches,
        );
      }
      const { counts } = me.matchers[0];
      for (const model of [me.tallies[0]!.read(2), counts[1]!, counts[2]!]) {
        hunches.push(sureness(model, 1) * model.length > 1.35 ? replies.top(model) : NONE);
      }
      verdict.fill(0);
      lags.forEach((tally, lag) => {
        addVote(verdict, tally.read(0));
        if (lag % 4 === 3) conclude(verdict, hunches);
      });
    },
    learn() {
      for (const tally of lags) tally.advance();
    },
  };
}

/** The opponent tries to look random by throwing what is overdue, or expects the champion to. */
export function evening({ them, me, replies }: View): Adviser {
  return {
    advise(hunches) {
      hunches.push(replies.top(me.tallies[0]!.read(0), -1));
      for (const chain of CHAINS) {
        for (let rate = 0; rate < 3; rate++)
          hunches.push(replies.top(them.tallies[chain]!.read(rate), -1));
      }
    },
  };
}

/** The opponent works its throw out from the last round, with an offset that shifts as it loses. */
export function arithmetic({ them: { past }, replies }: View): Adviser {
  const { size } = replies.book;
  const combine = (sign: number) =>
    past.rounds === 0 ? NONE : (size + past.target(1) + sign * past.other(1)) % size;
  // Three offsets, each kept for up to four net losses, repeat within one of these periods.
  const shifting = [9, 12].map(
    (period) =>
      new Tally(
        past,
        { anchor: () => combine(1), clues: ({ worstDeficit }: Past) => [worstDeficit % period] },
        [0.99],
      ),
  );
  return {
    advise(hunches) {
      hunches.push(0, past.target(1), past.other(1), combine(1), combine(-1));
      for (const tally of shifting) hunches.push(replies.top(tally.read(0)));
    },
    learn() {
      for (const tally of shifting) tally.advance();
    },
  };
}
