import { describeLeague, standingSheet, standings } from "@parlour/bowling";
import { expect, test } from "vitest";
import { readTeams } from "../src/games/bowling/league/roster.ts";
import { leagueCodec } from "../src/games/bowling/league/stored-league.ts";

const match = (week, team = "Owls", opponent = "Foxes") => [
  { week, team, opponent, bowler: `${team}' Ann`, games: [150, 160] },
  { week, team: opponent, opponent: team, bowler: `${opponent}' Bob`, games: [170, 100] },
];

const rules = { basis: 200, percent: 80 };
const openVersion1 = (entries) =>
  leagueCodec.deserialize(
    JSON.stringify({ source: "a.csv", entries, rules, problems: [{ line: 3, message: "Bad" }] }),
  );

test.each([
  ["numbers", [1, 2]],
  ["a week 0", [0, 1]],
  ["years", [2024, 2025]],
  ["dates", ["2024-09-03", "2024-09-10"]],
])("a version 1 league with %s for weeks keeps its standings", (_, weeks) => {
  const entries = weeks.flatMap((week) => match(week));
  const opened = openVersion1(entries);
  expect(standingSheet(opened.league).teams).toEqual(standings(entries, rules).teams);
  expect(opened.problems).toEqual(["a.csv, line 3: Bad"]);
  expect(leagueCodec.deserialize(leagueCodec.serialize(opened))).toEqual(opened);
});

test("a version 1 match that no league can hold is listed with its scores", () => {
  const own = { week: 2, team: "Owls", opponent: "Owls", bowler: "Cy", games: [111, 122] };
  const { league, problems } = openVersion1([...match(3), own, ...match(1)]);
  expect(describeLeague(league).recordedWeeks).toEqual([1, 3]);
  expect(problems[1]).toMatch(/cannot meet itself.*Cy: 111 122/);
});

test("rosters are read as typed, or as pasted from a spreadsheet", () => {
  const owls = {
    name: "Owls 2",
    bowlers: [{ name: "Ann Lee", enteringAverage: 150 }, { name: "Bob 2" }],
  };
  for (const text of [
    "Owls 2: Ann Lee 150, Bob 2",
    " Owls 2 : Ann Lee (150); Bob 2,\r\n\n",
    "Owls 2\tAnn Lee\t150\tBob 2\t",
    "Owls 2\tAnn Lee\t150\nOwls 2\tBob 2",
    "Team\tBowler\tAverage\r\nOwls 2\tAnn Lee\t150.7\r\n\tBob 2\t0\r\n",
    "Owls 2: Ann Lee - 150, Bob 2",
  ]) {
    expect(readTeams(text)).toEqual([owls]);
  }
  expect(() => readTeams("Elks\nOwls, Ann")).toThrow("Line 2: put a colon");
  expect(() => readTeams("Owls\nAnn 150")).toThrow("Line 2: put a colon");
  expect(() => readTeams("Owls\tAnn\t150\t21")).toThrow("21 follows no name");
  expect(readTeams("Owls\tCy\t48")[0].bowlers).toEqual([{ name: "Cy", enteringAverage: 48 }]);
});
