import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  balancedRules,
  botNames,
  classic,
  createBot,
  defineRules,
  play,
  rpsls,
  seededRandom,
} from "../src/index.ts";
import { anyRules, tossedRules } from "./arbitrary-rules.ts";

const well = defineRules({
  weapons: [...classic.weapons, "well"],
  beats: [
    ...classic.beats,
    ["well", "drowns", "rock"],
    ["well", "drowns", "scissors"],
    ["paper", "covers", "well"],
  ],
});
const large = balancedRules(Array.from({ length: 101 }, (_, place) => `w${place}`));

const bot = (name, rules, seed = 1) => createBot(name, { rules, random: seededRandom(seed) });
const beater = (rules, weapon) =>
  rules.beats.find(([, , loser]) => loser === weapon)?.[0] ?? weapon;

/** The first player's wins less losses. */
function lead(rules, first, second, rounds) {
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    const [a, b] = [first.choose(), second.choose(round)];
    sum += { "Player 1": 1, "Player 2": -1, Draw: 0 }[play(a, b, rules).winner];
    first.observe(a, b);
    second.observe?.(b, a);
  }
  return sum;
}

function beatLast(rules) {
  let next = rules.weapons[0];
  return { choose: () => next, observe: (_, other) => (next = beater(rules, other)) };
}

test("every bot plays any rule set, and a new bot told the same rounds has the same mind", () => {
  fc.assert(
    fc.property(anyRules(20), fc.constantFrom(...botNames), fc.nat(), (rules, name, seed) => {
      const roll = seededRandom(seed)();
      const [player, onlooker] = [0, 1].map(() => createBot(name, { rules, random: () => roll }));
      const rival = bot("easy", rules, seed);
      for (let round = 0; round < 10; round++) {
        const [own, other] = [player.choose(), rival.choose()];
        rival.observe(other, own);
        for (const mind of [player, onlooker]) mind.observe(own, other);
      }
      expect(rules.weapons).toContain(player.choose());
      expect(onlooker.choose()).toBe(player.choose());
    }),
    { numRuns: 30 },
  );
});

test("an unknown bot is refused with the list", () => {
  expect(() => createBot("hard")).toThrow(
    expect.objectContaining({
      code: "UNKNOWN_BOT",
      message: '"hard" is not a bot: use easy, random, champion',
    }),
  );
});

test("random plays the equilibrium, at both ends of the dice too", () => {
  const thrown = [0, 0.33, 0.34, 0.66, 0.67, 1 - 2 ** -53].map((roll) =>
    createBot("random", { rules: well, random: () => roll }).choose(),
  );
  expect(thrown).toEqual(["paper", "paper", "scissors", "scissors", "well", "well"]);
});

test("easy keeps a winner, copies what beat it, and moves on after a draw", () => {
  const easy = createBot("easy", { random: () => 0.5 });
  const after = (own, other) => (easy.observe(own, other), easy.choose());
  expect([
    easy.choose(),
    after("🦎", "📄"),
    after("lizard", "scissors"),
    after("rock", "rock"),
  ]).toEqual(["rock", "lizard", "scissors", "paper"]);
});

describe.each([
  ["classic", classic],
  ["rpsls", rpsls],
  ["a well", well],
  ["9 tossed weapons", tossedRules(9, 2)],
  ["101 weapons", large],
])("champion under %s", (_, rules) => {
  const against = (rival, rounds = 200) => lead(rules, bot("champion", rules), rival, rounds);

  test("beats a cycle", () => {
    expect(
      against({ choose: (round) => rules.weapons[(round % 3) + Number(rules !== classic)] }),
    ).toBeGreaterThan(170);
  });

  test("beats beat-the-last-move", () => {
    expect(against(beatLast(rules))).toBeGreaterThan(150);
  });

  test("beats easy", () => {
    expect(against(bot("easy", rules))).toBeGreaterThan(100);
  });
});

test("champion still learns once its memory has wrapped round", () => {
  const champion = bot("champion", rpsls);
  lead(rpsls, champion, bot("random", rpsls, 2), 2500);
  expect(lead(rpsls, champion, beatLast(rpsls), 300)).toBeGreaterThan(150);
});

test("champion settles on a weapon that beats all others", () => {
  const rules = tossedRules(5, 1, 1);
  expect(lead(rules, bot("champion", rules), { choose: () => "w0" }, 100)).toBeGreaterThan(-3);
});
