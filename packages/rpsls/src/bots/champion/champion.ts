// Each round: watchers count both players; a forecast fitted to people, and panels that weigh
// hunches about programs, each predict the throw; a council blends them; and a purse decides how
// much of the best reply to mix into the equilibrium.
import type { Rulebook } from "../../rulebook.ts";
import type { Strategy } from "../strategy.ts";
import { Council } from "./council.ts";
import { Forecast } from "./forecast.ts";
import { Foresight } from "./foresight.ts";
import {
  arithmetic,
  committees,
  evening,
  mirror,
  repetition,
  type Adviser,
  type View,
} from "./hunches.ts";
import { bySurprise, Panel, type Memory } from "./panel.ts";
import { peopleWeights } from "./people-weights.ts";
import { Purse } from "./purse.ts";
import { Replies } from "./replies.ts";
import { blend, metaPredictor } from "./rivals.ts";
import { gatherSigns } from "./signs.ts";
import { Watcher } from "./watcher.ts";

/** The champion's parts, as data so that the benchmark can take each one out. */
export interface Design {
  /** The starting weight of each sign. */
  readonly weights: readonly number[];
  /** How fast those weights adapt to this opponent. */
  readonly pace: number;
  readonly advisers: readonly ((view: View) => Adviser)[];
  /** One for each panel. */
  readonly memories: readonly Memory[];
  readonly tilt: number;
  readonly secondGuesses: boolean;
  readonly looksAhead: boolean;
  /** The purse, at the start. */
  readonly startingSum: number;
}

export const fullDesign: Design = {
  weights: peopleWeights,
  pace: 0.02,
  advisers: [repetition, mirror, committees, evening, arithmetic, blend, metaPredictor],
  memories: [
    { keep: 1, trust: 0.2 },
    { keep: 0.98, trust: 0.3 },
    { keep: 0.9, trust: 0.6 },
    { keep: 0.95, trust: 0.6, mercy: 0.3 },
  ],
  tilt: 0.5,
  secondGuesses: true,
  looksAhead: true,
  startingSum: 25,
};

export function champion(book: Rulebook, design = fullDesign): Strategy {
  const replies = new Replies(book);
  const them = new Watcher(book);
  const me = new Watcher(book);
  const people = new Forecast(book.size, design.weights, design.pace, 10);
  const advisers = design.advisers.map((create) => create({ them, me, replies }));
  const panels = design.memories.map(
    (memory) => new Panel(replies, memory, bySurprise(design.tilt)),
  );
  const council = new Council(
    replies,
    [people.chances, ...panels.map(({ spread }) => spread)],
    design.secondGuesses,
  );
  const foresight = new Foresight(me.past);
  const purse = new Purse(book, design.startingSum);
  const hunches: number[] = [];

  function forecast(): Float64Array {
    gatherSigns(them, people.evidence);
    hunches.length = 0;
    hunches.push(replies.best(people.predict()));
    for (const adviser of advisers) adviser.advise(hunches);
    for (const panel of panels) panel.vote(hunches);
    return council.confer();
  }

  // The first throw is the equilibrium's, but every part needs a forecast to learn from.
  forecast();
  return {
    mix: () => purse.mix,
    observe(own, opponent) {
      purse.settle(opponent);
      council.learn(opponent);
      people.learn(opponent);
      for (const panel of panels) panel.learn(hunches, opponent);
      them.record(opponent, own);
      me.record(own, opponent);
      for (const adviser of advisers) adviser.learn?.(own, opponent);
      foresight.learn();

      const gains = replies.gains(forecast());
      if (design.looksAhead) foresight.addTo(gains);
      purse.stakeOn(replies.top(gains));
    },
  };
}
