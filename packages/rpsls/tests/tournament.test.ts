import { expect, test } from "vitest";
import { classic, runTournament, seededRandom } from "../src/index.ts";

const always = (weapon) => () => ({ choose: () => weapon, observe() {} });

test("the table has each bot's average and its results, best first", () => {
  const shares = [];
  const table = runTournament(
    { rock: always("rock"), paper: always("📄"), stone: always(" Rock") },
    { rules: classic, rounds: 500, matches: 2, onProgress: (share) => shares.push(share) },
  );
  expect(table.map(({ name, score, margin }) => [name, score, margin])).toEqual([
    ["paper", 500, 0],
    ["rock", -250, 0],
    ["stone", -250, 0],
  ]);
  expect(table[2].against).toEqual([
    { name: "rock", score: 0, margin: 0 },
    { name: "paper", score: -500, margin: 0 },
  ]);
  expect(shares).toEqual([1 / 3, 2 / 3, 1]);
});

test.each([
  [2, 12.706],
  [6, 2.571 / Math.sqrt(5)],
])("the margin over %i matches is Student's", (matches, margin) => {
  let made = 0;
  const fickle = () => always(made++ % 2 ? "paper" : "scissors")();
  const [row] = runTournament({ fickle, rock: always("rock") }, { rounds: 1, matches });
  expect(row.margin).toBeCloseTo(margin, 1);
});

test("a seed repeats a tournament", () => {
  const run = (seed) =>
    runTournament({ easy: "easy", random: "random" }, { random: seededRandom(seed), rounds: 100 });
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

const fail = () => {
  throw new Error("out of ideas");
};

test.each([
  [fail, 'failed to start in round 1 against "easy": out of ideas'],
  [() => ({ choose: () => "rock" }), "must return an object with choose() and observe()"],
  [() => ({ choose: fail, observe() {} }), "failed to choose in round 1"],
  [() => ({ choose: () => "rock", observe: fail }), "failed to observe in round 1"],
  [always("well"), '"well" is not a weapon'],
  [always(undefined), "undefined is not a weapon"],
  [() => ({ choose: async () => fail(), observe() {} }), "a promise"],
  [() => ({ choose: () => "rock", observe: async () => fail() }), "a promise"],
  [{ choose: fail }, "a function that makes a bot"],
])("faulty bot %# is named", (mine, text) => {
  const run = () => runTournament({ easy: "easy", mine });
  expect(run).toThrow(expect.objectContaining({ code: "BOT_FAILED" }));
  expect(run).toThrow('Bot "mine"');
  expect(run).toThrow(text);
});

test("too much work is refused before any bot is made", () => {
  expect(() => runTournament({ a: fail, b: fail }, { rounds: 1e6, matches: 1e4 })).toThrow(
    expect.objectContaining({ code: "LIMIT_EXCEEDED" }),
  );
});
