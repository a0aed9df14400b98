import { expect, test } from "vitest";
import {
  classic,
  createBot,
  createMatch,
  findHabits,
  playRound,
  rpsls,
  seededRandom,
} from "../src/index.ts";

function matchOf(player, rounds, rules = classic, seed = 0) {
  const rival = createBot("random", { rules, random: seededRandom(`rival ${seed}`) });
  let match = createMatch({ rules });
  for (let round = 0; round < rounds; round++) {
    const [own, other] = [player.choose(round), rival.choose()];
    match = playRound(match, own, other);
    player.observe?.(own, other);
  }
  return match;
}

const phrases = (habits) => habits.map(({ situation, response }) => `${situation}: ${response}`);

test("a favourite weapon is one habit, of one seat", () => {
  const match = matchOf({ choose: () => "rock" }, 20);
  expect(findHabits(match, 0)).toEqual([
    {
      situation: "in any round",
      response: "throw rock",
      count: 20,
      outOf: 20,
      chance: expect.closeTo(1 / 3),
    },
  ]);
  expect(findHabits(match, 1)).toEqual([]);
});

test("a cycle is one habit", () => {
  const match = matchOf({ choose: (round) => classic.weapons[round % 3] }, 30);
  expect(phrases(findHabits(match, 0))).toEqual([
    "in any round: move to a weapon that beats the last one",
  ]);
});

test("easy's habits are found", () => {
  const match = matchOf(createBot("easy", { random: seededRandom(1) }), 300, rpsls);
  expect(phrases(findHabits(match, 0))).toEqual(
    expect.arrayContaining([
      "after a win: keep the same weapon",
      "after a loss: copy the opponent's last throw",
    ]),
  );
});

test("only the last 1,000 throws are read", () => {
  const match = matchOf({ choose: (round) => (round < 2000 ? "rock" : "paper") }, 3000);
  expect(findHabits(match, 0)).toMatchObject([{ response: "throw paper", count: 1000 }]);
});

test("a random player is seldom told of a habit, and nobody is before a round", () => {
  const accused = Array.from({ length: 200 }, (_, seed) =>
    findHabits(matchOf(createBot("random", { random: seededRandom(seed) }), 100, rpsls, seed), 0),
  ).filter((habits) => habits.length > 0);
  expect(accused.length).toBeLessThan(10);
  expect(findHabits(createMatch(), 0)).toEqual([]);
});
