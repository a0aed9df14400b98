/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { Forecast } from "./forecast.ts";
import { RATES, type Adviser, type View } from "./hunches.ts";
import { bySurprise, Panel } from "./panel.ts";
import { MAX_WEAPONS_FOR_FULL_SEARCH } from "./replies.ts";

/** Learns the opponent's throw as a blend of counts of the champion's, when no one count is it. */
export function blend({ me, replies }: View): Adviser {
  const { size } = replies.book;
  if (size > MAX_WEAPONS_FOR_FULL_SEARCH) return { advise: () => undefined };
  const forecast = new Forecast(size, [], { pace: 0.1, inertia: 1 });
  const single = new Float64Array(size);

  /** Two rows: what the counts expect, and what gains against them. Both level off when clear. */
  function addCounts(counts: Float64Array): void {
    let mean = 0;
    for (const count of counts) mean += count / size;
    let squares = 0;
    for (const count of counts) squares += (count - mean) ** 2;
    const scale = 1 / Math.sqrt(1.5 * squares + 1);
    const gains = replies.gains(counts);
    const expected = forecast.evidence.add();
    const gaining = forecast.evidence.add();
    for (let weapon = 0; weapon < size; weapon++) {
      expected[weapon] = 1.5 * scale * (counts[weapon]! - mean);
      gaining[weapon] = 0.87 * scale * gains[weapon]!;
    }
  }

  function addWeapon(weapon: number): void {
    for (let other = 0; other < size; other++) single[other] = Number(other === weapon);
    addCounts(single);
  }

  const tallies = me.tallies.slice(0, 9);
  return {
    advise(hunches) {
      forecast.evidence.clear();
      for (const tally of tallies) for (const rate of RATES) addCounts(tally.read(rate));
      for (const { counts, sequel } of me.matchers) {
        for (const order of [2, 3, 5]) addCounts(counts[order - 1]!);
        addWeapon(sequel);
      }
      for (const lag of [1, 2]) {
        addWeapon(me.past.target(lag));
        addWeapon(me.past.other(lag));
      }
      hunches.push(replies.top(forecast.predict()));
    },
    learn: (_, opponent) => forecast.learn(opponent),
  };
}

/** The opponent is a meta-predictor: it follows whichever simple guess at the champion leads. */
export function metaPredictor({ them, me, replies }: View): Adviser {
  const panels = [1, 0.98, 0.85].map(
    (keep) => new Panel(replies, { keep, trust: 3 }, bySurprise(-0.5)),
  );
  let guesses: number[] = [];
  return {
    advise(hunches) {
      guesses = [];
      for (const { matchers, tallies, past } of [them, me]) {
        for (const { sequel } of matchers) guesses.push(sequel);
        guesses.push(replies.top(tallies[0]!.read(0)), past.target(1));
      }
      for (const panel of panels) hunches.push(replies.top(panel.vote(guesses)));
    },
    learn(own) {
      for (const panel of panels) panel.learn(guesses, own);
    },
  };
}
