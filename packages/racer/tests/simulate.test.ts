import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot, isStalled, nextRacer, odds, seededRandom, simulate } from "../src/index.ts";
import { anyContest, expectRefusal, play, raceOf } from "./races.ts";

const seeded = (races) => ({ races, random: seededRandom(1) });

describe("bots", () => {
  const behind = raceOf([
    [6, 0],
    [9, 0],
  ]);

  test("each plays its strategy", () => {
    expect(createBot("normal").choose(behind)).toBe("NORMAL");
    expect(createBot("super").choose(raceOf(2))).toBe("SUPER");
    expect(createBot("optimal").choose(behind)).toBe("SUPER");
    expect(createBot("optimal").choose(raceOf(2))).toBe("NORMAL");
  });

  test("the optimal one uses what it knows of the others", () => {
    const race = raceOf([
      [7, 0],
      [9, 2],
    ]);
    expect(createBot("optimal").choose(race)).toBe("SUPER");
    expect(createBot("optimal", { strategies: ["super", "normal"] }).choose(race)).toBe("NORMAL");
  });

  test("the optimal one goes on in a race too large to solve, and beats steady racers", () => {
    const { wins, approximate } = simulate(
      raceOf(8),
      [...Array(7).fill("normal"), "optimal"],
      seeded(400),
    );
    expect(approximate).toBe(true);
    expect(wins[7]).toBeGreaterThan(5 * odds(raceOf(8), Array(8).fill("normal")).wins[7]);
    expect(createBot("optimal").choose(raceOf(1000, { finishLine: 1000 }))).toBe("NORMAL");
  });

  test("bad input is refused", () => {
    expectRefusal(() => createBot("fast"), "UNKNOWN_STRATEGY", '"fast"');
    expectRefusal(() => createBot("optimal", { strategies: ["fast"] }), "UNKNOWN_STRATEGY");
    expectRefusal(() => createBot("optimal", { seed: 1 }), "INVALID_ARGUMENT");
    expectRefusal(() => createBot("super").choose(play(behind, "S6")), "RACE_OVER");
  });
});

describe("simulate", () => {
  test("agrees with the odds from any position", () => {
    const races = 1000;
    fc.assert(
      fc.property(anyContest(), ({ race, strategies }) => {
        const played = simulate(race, strategies, seeded(races));
        odds(race, strategies).wins.forEach((chance, seat) => {
          const margin = 5 * Math.sqrt((chance * (1 - chance)) / races) + 3 / races;
          expect(Math.abs(played.wins[seat] - chance)).toBeLessThan(margin);
        });
      }),
    );
  });

  test("a function that plays as a bot does has the same races", () => {
    const { choose } = createBot("optimal");
    const race = play(raceOf(3), "N2");
    expect(simulate(race, [choose, "optimal", choose], seeded(300))).toEqual(
      simulate(race, undefined, seeded(300)),
    );
  });

  test("a function that never moves again ends as stalled, but may wait for a while", () => {
    const race = raceOf([
      [9, 2],
      [0, 6],
    ]);
    const waitFor = (turns) => (now) => (now.log.length < turns ? "NORMAL" : "SUPER");
    expect(simulate(race, [waitFor(Infinity), "normal"], seeded(20))).toMatchObject({
      nobody: 1,
      stalled: 1,
    });
    expect(simulate(race, [waitFor(99), "normal"], seeded(20)).stalled).toBe(0);
  });

  test("it ends with a die that only shows 1", () => {
    const race = raceOf([
      [0, 1],
      [0, 1],
    ]);
    expect(isStalled(race, ["normal", "normal"])).toBe(false);
    expect(simulate(race, ["normal", "normal"], { races: 3, random: () => 0 }).stalled).toBe(1);
  });

  test("a function cannot disturb the race", () => {
    const race = raceOf(2);
    const untidy = (now) => {
      now.racers.reverse();
      now.log.length = 0;
      return "NORMAL";
    };
    expect(simulate(race, [untidy, "normal"], seeded(50))).toEqual(
      simulate(race, ["normal", "normal"], seeded(50)),
    );
    const cheat = (now) => void (nextRacer(now).position = 9);
    expectRefusal(() => simulate(race, [cheat, "normal"]), "STRATEGY_FAILED", "threw TypeError");
    expect(Object.isFrozen(race.racers[0])).toBe(false);
  });

  test("a function that fails is named, with the turn and the cause", () => {
    const cause = new RangeError("out of ideas");
    const run = (own) => () => simulate(raceOf(2), ["normal", own]);
    const throwing = run(() => {
      throw cause;
    });
    expectRefusal(
      throwing,
      "STRATEGY_FAILED",
      'Race 1, turn 2: the strategy of "R1" threw RangeError: out of ideas',
    );
    expect(throwing).toThrow(expect.objectContaining({ cause }));
    expectRefusal(
      run(() => "fast"),
      "STRATEGY_FAILED",
      'returned "fast", not "NORMAL" or "SUPER"',
    );
    expectRefusal(
      run(async () => "SUPER"),
      "STRATEGY_FAILED",
      "returned a promise",
    );
  });

  test("bad options are refused", () => {
    const run = (options) => () => simulate(raceOf(2), undefined, options);
    expectRefusal(run({ races: 0 }), "INVALID_ARGUMENT");
    expectRefusal(run({ races: 1e8 }), "LIMIT_EXCEEDED");
    expectRefusal(run({ random: () => 1 }), "INVALID_ARGUMENT");
  });
});
