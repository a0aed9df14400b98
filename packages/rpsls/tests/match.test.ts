import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  createMatch,
  deserialize,
  playedRounds,
  playRound,
  serialize,
  standing,
  undo,
} from "../src/index.ts";
import { anyRules, tossedRules } from "./arbitrary-rules.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const refusal = (code, text) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

const anyMatch = fc
  .tuple(anyRules(), fc.array(fc.tuple(fc.nat(), fc.nat())))
  .map(([rules, rounds]) =>
    rounds.reduce(
      (match, places) =>
        playRound(match, ...places.map((place) => rules.weapons[place % rules.weapons.length])),
      createMatch({ rules }),
    ),
  );

test("a match survives a save, JSON and structuredClone, and undo reverses a round", () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const [first, second] = match.options.rules.weapons;
      const next = playRound(match, first, second);
      for (const copy of [
        deserialize(serialize(match)),
        JSON.parse(JSON.stringify(match)),
        structuredClone(match),
      ]) {
        expect(copy).toStrictEqual(match);
        expect(playRound(copy, first, second)).toStrictEqual(next);
      }
      expect(undo(next)).toStrictEqual(match);
    }),
  );
});

test("the standing agrees with the rounds", () => {
  fc.assert(
    fc.property(anyMatch, (match) => {
      const count = (who) => playedRounds(match).filter(({ winner }) => winner === who).length;
      expect(standing(match)).toEqual({
        wins: [count("Player 1"), count("Player 2")],
        draws: count("Draw"),
        isOver: false,
        winner: null,
      });
    }),
  );
});

test("undo leaves a new match as it is", () => {
  const match = createMatch();
  expect(undo(match)).toBe(match);
});

test("the last of 128 weapons is logged and read back", () => {
  const match = playRound(createMatch({ rules: tossedRules(128, 1) }), "w127", "w44");
  expect(playedRounds(JSON.parse(JSON.stringify(match)))[0].throws).toEqual(["w127", "w44"]);
});

test("version 1 saves open, and are written the same way today", () => {
  const match = deserialize(fixture("save-v1.json"));
  expect(standing(match)).toEqual({ wins: [2, 1], draws: 1, isOver: false, winner: null });
  expect(playedRounds(match, 1)).toEqual([
    { number: 4, throws: ["rock", "lizard"], winner: "Player 1", reason: "rock crushes lizard" },
  ]);
  expect(JSON.parse(serialize(match))).toEqual(JSON.parse(fixture("save-v1.json")));

  const own = deserialize(fixture("save-own-rules-v1.json"));
  expect(standing(own)).toEqual({ wins: [0, 1], draws: 1, isOver: true, winner: "Bob" });
  expect(playedRounds(own)[0].reason).toBe("water douses fire");
  expect(JSON.parse(serialize(own))).toEqual(JSON.parse(fixture("save-own-rules-v1.json")));
});

test.each([
  [{ version: 2 }, "NEWER_SAVE", "newer version"],
  [{ game: "racer" }, "INVALID_SAVE", '"racer"'],
  [{ actions: [["rock", "well"]] }, "INVALID_SAVE", 'Round 1, Player 2: "well" is not a weapon'],
  [{ actions: [["rock"]] }, "INVALID_SAVE", "Round 1 must be a list of two weapons"],
  [{ actions: Array(4).fill(["rock", "paper"]) }, "INVALID_SAVE", "Round 4 cannot be played"],
  [{ options: { rules: "chess" } }, "INVALID_SAVE", '"chess"'],
])("a save changed to %j is refused", (change, code, text) => {
  const save = JSON.stringify({ ...JSON.parse(fixture("save-v1.json")), ...change });
  expect(() => deserialize(save)).toThrow(refusal(code, text));
});

test.each([
  [{ bestOf: 4 }, "INVALID_ARGUMENT", "use 3 or 5"],
  [{ bestOf: "3" }, "INVALID_ARGUMENT", 'not "3"'],
  [{ firstTo: 0 }, "INVALID_ARGUMENT", "from 1"],
  [{ rounds: 1_000_001 }, "LIMIT_EXCEEDED", "the limit is 1000000"],
  [{ bestOf: 3, rounds: 3 }, "INVALID_ARGUMENT", "bestOf or rounds, not both"],
  [{ bestof: 3 }, "INVALID_ARGUMENT", 'Unknown option "bestof"'],
  [{ players: ["Alice"] }, "INVALID_ARGUMENT", "two names"],
  [{ players: ["Alice", " Alice "] }, "INVALID_NAME", 'Player 2: "Alice" is taken'],
  [{ players: ["Alice", " "] }, "INVALID_NAME", "Player 2 needs a name"],
  [{ players: ["A".repeat(101), "Bob"] }, "LIMIT_EXCEEDED", "the limit is 100"],
])("the options %j are refused", (options, code, text) => {
  expect(() => createMatch(options)).toThrow(refusal(code, text));
});

test.each([{ log: "0" }, { log: "09" }, { wins: [5, 0] }])(
  "a stored state changed to %j is refused",
  (change) => {
    const match = { ...structuredClone(playRound(createMatch(), "rock", "paper")), ...change };
    expect(() => standing(match)).toThrow(refusal("INVALID_ARGUMENT", "The match's"));
  },
);

test("the longest match is saved and opened, and takes no further round", () => {
  let match = createMatch();
  for (let round = 0; round < 1_000_000; round++) match = playRound(match, "rock", "spock");
  expect(standing(deserialize(serialize(match))).wins).toEqual([0, 1_000_000]);
  expect(() => playRound(match, "rock", "rock")).toThrow(refusal("LIMIT_EXCEEDED", "1000000"));
});
