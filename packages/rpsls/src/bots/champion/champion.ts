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
  readonly advisers: readonly ((view: View) => Adviser)[];
  /** One for each panel. */
  readonly memories: readonly Memory[];
  /** Whether a panel of only the simplest hunches sits too: a faint one is lost among hundreds. */
  readonly hasSmallPanel: boolean;
  readonly secondGuesses: boolean;
  readonly looksAhead: boolean;
}

export const fullDesign: Design = {
  weights: peopleWeights,
  advisers: [repetition, mirror, committees, evening, arithmetic, blend, metaPredictor],
  memories: [
    { keep: 1, trust: 0.2 },
    { keep: 0.98, trust: 0.3 },
    { keep: 0.9, trust: 0.6 },
    { keep: 0.95, trust: 0.6, mercy: 0.3 },
  ],
  hasSmallPanel: true,
  secondGuesses: true,
  looksAhead: true,
};

/** Advisers, and the panels that weigh their hunches. */
function convene(
  view: View,
  sources: Design["advisers"],
  memories: readonly Memory[],
  tilt: number,
) {
  const advisers = sources.map((create) => create(view));
  const panels = memories.map((memory) => new Panel(view.replies, memory, bySurprise(tilt)));
  const hunches: number[] = [];
  return {
    spreads: panels.map(({ spread }) => spread),
    vote(replyToPeople: number) {
      hunches.length = 0;
      hunches.push(replyToPeople);
      for (const adviser of advisers) adviser.advise(hunches);
      for (const panel of panels) panel.vote(hunches);
    },
    learn(own: number, opponent: number) {
      for (const panel of panels) panel.learn(hunches, opponent);
      for (const adviser of advisers) adviser.learn?.(own, opponent);
    },
  };
}

export function champion(book: Rulebook, design = fullDesign): Strategy {
  const replies = new Replies(book);
  const them = new Watcher(book);
  const me = new Watcher(book);
  const view = { them, me, replies };
  const people = new Forecast(book.size, design.weights, { pace: 0.02, inertia: 10 });
  const groups = [convene(view, design.advisers, design.memories, 0.25)];
  if (design.hasSmallPanel)
    groups.push(convene(view, [arithmetic], [{ keep: 0.95, trust: 0.5 }], 0));
  const spreads = [people.chances, ...groups.flatMap((group) => group.spreads)];
  const council = new Council(replies, spreads, design.secondGuesses);
  const foresight = new Foresight(me.past);
  const purse = new Purse(book);

  function forecast(): Float64Array {
    gatherSigns(them, people.evidence);
    const reply = replies.best(people.predict());
    for (const group of groups) group.vote(reply);
    return council.confer();
  }

  // The first throw is the equilibrium's, but every part needs a forecast to learn from.
  forecast();
  return {
    mix: () => purse.mix,
    observe(own, opponent) {
      them.record(opponent, own);
      me.record(own, opponent);
      purse.settle(opponent);
      council.learn(opponent);
      people.learn(opponent);
      for (const group of groups) group.learn(own, opponent);
      foresight.learn();

      const gains = replies.gains(forecast());
      if (design.looksAhead) foresight.addTo(gains);
      purse.stakeOn(replies.top(gains));
    },
  };
}
