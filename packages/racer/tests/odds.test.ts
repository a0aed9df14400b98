import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as racer from "../src/index.ts";
import { plainSolver, StandOff } from "./plain-solver.ts";
import { anyContest, expectClose, expectRefusal, play, raceOf } from "./races.ts";

const { odds, advise, forecast, debrief, isOver, nextRacer, speeds } = racer;
const seatOf = (race) => race.racers.indexOf(nextRacer(race));

describe.each([
  ["normal normal", 10, [0.660503, 0.339497]],
  ["normal super", 10, [0.939815, 0.060185]],
  ["super super", 10, [0.059285, 0.057463]],
  ["optimal normal", 10, [0.860996, 0.139004]],
  ["normal optimal", 10, [0.309761, 0.690239]],
  ["optimal optimal", 10, [0.562558, 0.398186]],
  ["optimal optimal", 20, [0.558407, 0.407193]],
  ["normal normal normal normal", 10, [0.439026, 0.265006, 0.174232, 0.121736]],
  ["optimal optimal optimal", 10, [0.421515, 0.310029, 0.239178]],
  ["optimal optimal optimal optimal", 10, [0.348849, 0.262812, 0.205852, 0.165125]],
])("%s to %i", (names, finishLine, wins) => {
  const strategies = names.split(" ");
  const race = raceOf(strategies.length, { finishLine });

  test("has the known odds", () => expectClose(odds(race, strategies).wins, wins, 6));

  test("is won that often in simulation", () => {
    const races = 10_000;
    const played = racer.simulate(race, strategies, { races, random: racer.seededRandom(names) });
    wins.forEach((chance, seat) => {
      const standardError = Math.sqrt((chance * (1 - chance)) / races);
      expect(Math.abs(played.wins[seat] - chance)).toBeLessThan(4 * standardError);
    });
  });
});

test("nobody is the rest, and exactly 0 when somebody must finish", () => {
  expect(odds(raceOf(2), ["super", "super"]).nobody).toBeCloseTo(0.883252, 6);
  expect(odds(raceOf(2), ["optimal", "normal"])).toEqual({ wins: expect.any(Array), nobody: 0 });
  expect(odds(raceOf(2))).toEqual(odds(raceOf(2), ["optimal", "optimal"]));
});

test("a finished race has certain odds and no advice", () => {
  const won = play(
    raceOf([
      [0, 0],
      [9, 0],
    ]),
    "N1 N1",
  );
  expect(odds(won)).toEqual({ wins: [0, 1], nobody: 0 });
  expect(forecast(won)).toEqual({ now: odds(won), choice: null, approximate: false });
  expect(
    odds(
      raceOf([
        [0, 6],
        [0, 6],
      ]),
    ),
  ).toEqual({ wins: [0, 0], nobody: 1 });
  expectRefusal(() => advise(won), "RACE_OVER", '"R1" has won');
});

describe("beside a plain solver", () => {
  function expectAgreement(race, strategies) {
    const plain = plainSolver(race, strategies);
    const seat = seatOf(race);
    const { now, choice, approximate } = forecast(race, strategies);
    expect(approximate).toBe(false);
    expectClose(now.wins, plain.wins(race.racers, seat));
    expectClose(odds(race, strategies).wins, now.wins);
    for (const speed of speeds) {
      expectClose(choice.after[speed].wins, plain.after(race.racers, seat, speed));
    }
    const [NORMAL, SUPER] = speeds.map((speed) => choice.after[speed].wins[seat]);
    expect(advise(race, strategies)).toStrictEqual({
      speed: choice.speed,
      winChance: { NORMAL, SUPER },
    });
    if (strategies[seat] === "optimal") expectClose(choice.after[choice.speed].wins, now.wins);
  }

  test("any position, strategies and house rules give the same odds", () => {
    fc.assert(
      fc.property(anyContest(), ({ race, strategies }) => {
        fc.pre(!isOver(race));
        try {
          expectAgreement(race, strategies);
        } catch (error) {
          fc.pre(!(error instanceof StandOff));
          throw error;
        }
      }),
    );
  });

  test.each([
    [
      "SUPER does no damage",
      [
        [0, 0],
        [2, 1],
        [3, 5],
      ],
      "optimal normal optimal",
      { superDamage: 0 },
    ],
    [
      "nobody can move or crash",
      [
        [0, 6],
        [9, 7],
      ],
      "optimal super",
      { superDamage: 0, crashAt: 9 },
    ],
    [
      "everybody may stay put",
      [
        [1, 1],
        [1, 1],
      ],
      "optimal optimal",
      {},
    ],
    [
      "a stuck racer sits among optimal ones",
      [
        [0, 0],
        [9, 2],
        [3, 1],
      ],
      "optimal normal optimal",
      {},
    ],
    [
      "like seats alternate",
      [
        [4, 0],
        [5, 0],
        [5, 0],
        [6, 0],
      ],
      "optimal super optimal super",
      {},
    ],
    [
      "SUPER leaves NORMAL of use",
      [
        [0, 0],
        [0, 0],
      ],
      "optimal optimal",
      { superDamage: 1, crashAt: 2, finishLine: 15 },
    ],
    [
      "damage is light and crashes come early",
      [
        [0, 0],
        [0, 0],
      ],
      "optimal optimal",
      { superDamage: 1, crashAt: 4 },
    ],
  ])("where %s", (_, starts, names, rules) =>
    expectAgreement(raceOf(starts, rules), names.split(" ")),
  );
});

test("in a stand-off the odds are those of the advised speeds, which give up little", () => {
  const rules = { superDamage: 1, finishLine: 12 };
  const race = raceOf(
    [
      [5, 1],
      [8, 1],
    ],
    rules,
  );
  expect(() => plainSolver(race, ["optimal", "optimal"]).wins(race.racers, 0)).toThrow(StandOff);
  const regrets = [race, play(race, "N1")].map((moment) => {
    const { now, choice } = forecast(moment);
    expectClose(choice.after[choice.speed].wins, now.wins);
    const { speed, winChance } = advise(moment);
    return Math.max(winChance.NORMAL, winChance.SUPER) - winChance[speed];
  });
  expect(Math.min(...regrets)).toBe(0);
  expect(Math.max(...regrets)).toBeLessThan(0.002);
});

test("fixed strategies are exact for a thousand racers", () => {
  const { wins, nobody } = odds(raceOf(1000), Array(1000).fill("super"));
  const alone = odds(
    raceOf([
      [0, 0],
      [0, 6],
    ]),
    ["super", "super"],
  ).wins[0];
  expect(wins[0]).toBeCloseTo(1 / 36, 10);
  expect(nobody).toBeCloseTo((1 - alone) ** 1000, 10);
  const long = odds(raceOf(1000, { finishLine: 1000 }), Array(1000).fill("normal"));
  expect(long.wins.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
});

describe("kept tables", () => {
  async function countingTables() {
    vi.resetModules();
    onTestFinished(() => vi.doUnmock("../src/solver/table.ts"));
    const count = { tables: 0 };
    vi.doMock("../src/solver/table.ts", async (original) => {
      const module = await original();
      class Table extends module.Table {
        constructor(layout) {
          super(layout);
          count.tables++;
        }
      }
      return { ...module, Table };
    });
    return { count, fresh: await import("../src/index.ts") };
  }

  test("one table serves a whole race, its bots and its debrief", async () => {
    const { count, fresh } = await countingTables();
    const random = racer.seededRandom(3);
    let race = raceOf(4);
    while (!isOver(race)) {
      const { speed } = fresh.advise(race);
      expect(fresh.createBot("optimal").choose(race)).toBe(speed);
      race = racer.takeTurn(race, { speed, roll: racer.rollDie(random) });
    }
    fresh.debrief(race);
    expect(count.tables).toBe(1);
  });

  test("only the latest sixteen are kept", async () => {
    const { count, fresh } = await countingTables();
    for (let finishLine = 2; finishLine <= 18; finishLine++) fresh.odds(raceOf(2, { finishLine }));
    fresh.odds(raceOf(2, { finishLine: 3 }));
    expect(count.tables).toBe(17);
    fresh.odds(raceOf(2, { finishLine: 2 }));
    expect(count.tables).toBe(18);
  });

  test("a large table pushes another out, and one too large is not begun", async () => {
    const { count, fresh } = await countingTables();
    for (const finishLine of [10, 9, 10]) fresh.odds(raceOf(5, { finishLine }));
    expect(() => fresh.odds(raceOf(6))).toThrow("limit");
    expect(count.tables).toBe(3);
  });
});

describe("a race too large to solve", () => {
  test.each([
    [6, 10],
    [8, 10],
    [3, 1000],
    [1000, 10],
  ])("%i racers to %i are approximated", (count, finishLine) => {
    const race = raceOf(count, { finishLine });
    expectRefusal(() => odds(race), "LIMIT_EXCEEDED", `${count} racers`);
    expect(advise(race).approximate).toBe(true);
    const { now, approximate } = forecast(race);
    expect(approximate).toBe(true);
    expect(now.wins.reduce((sum, chance) => sum + chance, now.nobody)).toBeCloseTo(1, 10);
  });

  test("the approximation is near the exact odds of the five racers who matter", () => {
    const starts = Array(5).fill([20, 0]);
    const exact = odds(raceOf(5)).wins;
    const { now, approximate } = forecast(raceOf([...starts, [0, 0]], { finishLine: 30 }));
    expect(approximate).toBe(true);
    exact.forEach((chance, seat) => expect(Math.abs(now.wins[seat] - chance)).toBeLessThan(0.02));
  });

  test("it is exact again once few enough can win", () => {
    const race = raceOf([...Array(5).fill([1, 2]), [0, 0], [0, 0], [0, 6]]);
    expectClose(odds(race).wins, [0, 0, 0, 0, 0, 0.562558, 0.398186, 0], 6);
  });

  test("the approximation has a limit too", () => {
    expectRefusal(() => advise(raceOf(26, { finishLine: 1000 })), "LIMIT_EXCEEDED", "25000000");
  });
});

describe("debrief", () => {
  test("prices a rash sprint", () => {
    const { start, turns, approximate } = debrief(play(raceOf(2), "S1 N2"));
    expect({ start, approximate }).toEqual({ start: odds(raceOf(2)), approximate: false });
    const { winChance } = advise(raceOf(2));
    expect(turns).toMatchObject([
      {
        racer: "R0",
        advised: "NORMAL",
        cost: winChance.NORMAL - winChance.SUPER,
        luck: -winChance.SUPER,
      },
      { racer: "R1", advised: "NORMAL", cost: 0, odds: { wins: [0, 1], nobody: 0 } },
    ]);
  });

  test("has the odds of every moment of any race", () => {
    fc.assert(
      fc.property(anyContest({ turns: 12 }), ({ race, strategies }) => {
        const { start, turns } = debrief(race, strategies);
        let moment = race;
        for (const turn of turns.toReversed()) {
          expectClose(turn.odds.wins, odds(moment, strategies).wins);
          moment = racer.undo(moment);
          expect(turn.advised).toBe(advise(moment, strategies).speed);
        }
        expectClose(start.wins, odds(moment, strategies).wins);
      }),
    );
  });

  test("labels approximations", () => {
    expect(debrief(play(raceOf(8), "N1"))).toMatchObject({
      approximate: true,
      turns: [{ approximate: true }],
    });
  });
});

test("bad strategies are refused by name", () => {
  for (const call of [odds, advise, forecast, debrief, racer.isStalled, racer.simulate]) {
    expectRefusal(
      () => call(raceOf(2), ["normal", "constructor"]),
      "UNKNOWN_STRATEGY",
      '"constructor" for "R1"',
    );
    expectRefusal(() => call(raceOf(2), Array(2)), "UNKNOWN_STRATEGY", "undefined");
    expectRefusal(() => call(raceOf(2), ["normal"]), "INVALID_ARGUMENT", "2 strategies");
    expectRefusal(() => call(raceOf(2), null), "INVALID_ARGUMENT", "a list");
    expectRefusal(() => call(raceOf(2), Array(2 ** 31)), "LIMIT_EXCEEDED");
  }
  expectRefusal(() => odds(raceOf(2), [() => "NORMAL", "normal"]), "UNKNOWN_STRATEGY", "simulate");
});
