import { describe, expect, test } from "vitest";
import { schedule } from "../src/index.ts";
import { expectFault } from "./games.ts";

const names = (count) => Array.from({ length: count }, (_, at) => `T${at + 1}`);
const roundsOf = (count) => count - 1 + (count % 2);

describe.each([2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 16, 22, 39, 40])("%i teams", (count) => {
  const teams = names(count);
  const rounds = roundsOf(count);
  const pairs = Math.ceil(count / 2);
  const weeks = schedule({ teams, weeks: Math.max(36, 2 * rounds) });
  const visits = (length) =>
    teams.map((team) => {
      const lanes = weeks
        .slice(0, length)
        .map((week) => week.findIndex((match) => match.teams.includes(team)));
      return Array.from({ length: pairs }, (_, pair) => lanes.filter((at) => at === pair).length);
    });

  test("each bowl once a week, on lanes of their own", () => {
    for (const week of weeks) {
      expect(
        week
          .flatMap((match) => match.teams)
          .filter(Boolean)
          .sort(),
      ).toEqual(teams.toSorted());
      expect(week.flatMap(({ lanes }) => lanes)).toEqual(
        Array.from({ length: 2 * pairs }, (_, at) => at + 1),
      );
      expect(week.every((match) => match.teams[0] !== null)).toBe(true);
    }
  });

  test("all meet once before any meet twice", () => {
    for (const from of [0, rounds]) {
      const met = weeks
        .slice(from, from + rounds)
        .flat()
        .map((match) => match.teams.toSorted().join());
      expect(new Set(met).size).toBe(rounds * pairs);
    }
  });

  test("move round the lanes evenly", () => {
    expect(Math.max(...visits(rounds).flat())).toBeLessThanOrEqual(count % 6 === 4 ? 3 : 2);
    for (const length of [30, 36]) {
      for (const count of visits(length).flat())
        expect(Math.abs(count - length / pairs)).toBeLessThanOrEqual(2);
    }
  });
});

test("starts with the teams in order, and the bye last", () => {
  expect(schedule({ teams: ["Owls", "Foxes", "Elks"], weeks: 1, firstLane: 9 })).toEqual([
    [
      { lanes: [9, 10], teams: ["Owls", "Foxes"] },
      { lanes: [11, 12], teams: ["Elks", null] },
    ],
  ]);
});

test("a longer season starts as a shorter one does", () => {
  expect(schedule({ teams: names(10), weeks: 30 }).slice(0, 12)).toEqual(
    schedule({ teams: names(10), weeks: 12 }),
  );
});

test("refuses what makes no schedule", () => {
  expectFault(() => schedule({ teams: ["Owls"], weeks: 3 }), "INVALID_ARGUMENT", /teams/);
  expectFault(() => schedule({ teams: ["Owls", "Owls"], weeks: 3 }), "INVALID_NAME");
  expectFault(() => schedule({ teams: names(4), weeks: 1.5 }), "INVALID_ARGUMENT", /weeks/);
  expectFault(() => schedule({ teams: names(501), weeks: 1 }), "LIMIT_EXCEEDED");
  expectFault(() => schedule(), "INVALID_ARGUMENT");
});
