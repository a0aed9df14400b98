import fc from "fast-check";
import { expect, test } from "vitest";
import { champion } from "../src/bots/champion/champion.ts";
import { draw } from "../src/bots/strategy.ts";
import { Features } from "../src/bots/champion/regression.ts";
import { HistoryMatcher } from "../src/bots/champion/history-matcher.ts";
import { History, relation } from "../src/bots/champion/history.ts";
import { peopleWeights } from "../src/bots/champion/people-weights.ts";
import { Responses } from "../src/bots/champion/responses.ts";
import { gatherFeatures } from "../src/bots/champion/people-features.ts";
import { createPlayerModel } from "../src/bots/champion/player-model.ts";
import { classic, rpsls, seededRandom } from "../src/index.ts";
import { payoffOf, rulebookOf } from "../src/rulebook.ts";
import { anyRules, tossedRules } from "./arbitrary-rules.ts";

test("there is a fitted weight for each feature, before and during a match", () => {
  const model = createPlayerModel(rulebookOf(rpsls));
  const features = new Features(5);
  for (let round = 0; round < 20; round++) {
    gatherFeatures(model, features);
    expect(features.length).toBe(peopleWeights.length);
    model.record(round % 5, round % 2);
  }
});

test("the matcher's one pass counts what a plain search does", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 1, maxLength: 80, size: "max" }), (moves) => {
      const history = new History(rulebookOf(classic));
      const matcher = new HistoryMatcher(history, "target");
      for (const move of moves) {
        history.record(move, 0);
        matcher.advance();
      }
      matcher.counts.forEach((counts, index) => {
        const run = (end) => moves.slice(end - index - 1, end).join();
        const followers = moves.filter(
          (_, round) => round > index && run(round) === run(moves.length),
        );
        expect([...counts]).toEqual(
          [0, 1, 2].map((move) => followers.filter((it) => it === move).length),
        );
        expect(matcher.latest[index]).toBe(followers.at(-1) ?? -1);
      });
    }),
  );
});

test("a vote is shared evenly among the weapons in its relation", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.nat(2), (rules, place, expects) => {
      const book = rulebookOf(rules);
      const anchor = place % book.size;
      const votes = new Float64Array(3 * book.size);
      votes[3 * anchor + expects] = 1;
      const distribution = new Float64Array(book.size);
      new Responses(book).distribute(votes, distribution);
      const isRelated = rules.weapons.map(
        (_, weapon) => relation(book, weapon, anchor) === expects,
      );
      expect([...distribution]).toEqual(
        isRelated.map((is) => expect.closeTo(is ? 1 / isRelated.filter(Boolean).length : 0)),
      );
    }),
  );
});

test.each([
  ["classic", classic],
  ["rpsls", rpsls],
  ["unbalanced rules", tossedRules(6, 3)],
])("under %s, a rival who knows champion's mix gains at most 37 in 1,000", (_, rules) => {
  const book = rulebookOf(rules);
  const strategy = champion(book);
  const random = seededRandom(1);
  let gain = 0;
  for (let round = 0; round < 1000; round++) {
    const mix = Array.from(strategy.mix());
    const gains = mix.map((_, weapon) =>
      mix.reduce((sum, share, own) => sum + share * payoffOf(book, weapon, own), 0),
    );
    gain += Math.max(...gains);
    strategy.observe(draw(mix, random()), gains.indexOf(Math.max(...gains)));
  }
  expect(gain).toBeLessThanOrEqual(37);
});
