import fc from "fast-check";
import { expect, test } from "vitest";
import * as engine from "../src/index.ts";

const { classic, createBot, createMatch, playRound, RpslsError } = engine;
const match = playRound(createMatch(), "rock", "paper");
const sealed = await engine.commit("rock");
const NONSENSE = [
  NaN,
  1.5,
  -1,
  "3",
  "",
  null,
  "constructor",
  true,
  1n,
  Symbol(),
  [],
  [[]],
  Array(2),
  { x: 1 },
];

/** A right call of each function. */
const calls = {
  balancedRules: [["a", "b", "c"]],
  commit: ["rock", classic],
  createBot: ["easy", { rules: classic, random: Math.random }],
  createMatch: [{ players: ["Alice", "Bob"], rules: classic, bestOf: 3 }],
  defineRules: [{ weapons: ["a", "b"], beats: [["a", "beats", "b"]] }],
  deserialize: [engine.serialize(match)],
  equilibrium: [classic],
  findHabits: [match, 0],
  isOver: [match],
  parseWeapon: ["rock", classic],
  play: ["rock", "paper", classic],
  playedRounds: [match, 1],
  playGroup: [["rock", "paper"], classic],
  playRound: [match, "rock", "paper"],
  reveal: [sealed.commitment, sealed.secret, classic],
  runTournament: [
    { a: "easy", b: "random" },
    { rules: classic, rounds: 2, matches: 2, random: Math.random, onProgress() {} },
  ],
  serialize: [match],
  standing: [match],
  undo: [match],
};

/** Copies of `values` with one argument, or one field of an options object, made nonsense. */
function* spoilt(values) {
  for (const [place, value] of values.entries()) {
    for (const nonsense of NONSENSE) {
      yield values.with(place, nonsense);
      if (value.constructor !== Object || value === match || value === classic) continue;
      for (const key of Object.keys(value)) yield values.with(place, { ...value, [key]: nonsense });
    }
  }
}

test.each(Object.entries(calls))("%s refuses nonsense in every place", async (name, values) => {
  await engine[name](...values);
  for (const wrong of spoilt(values)) {
    await expect(async () => engine[name](...wrong)).rejects.toThrow(RpslsError);
  }
});

test("a bot refuses what is no weapon", () => {
  const bot = createBot("random");
  for (const nonsense of [...NONSENSE, undefined]) {
    expect(() => bot.observe("rock", nonsense)).toThrow(RpslsError);
    expect(() => bot.observe(nonsense, "rock")).toThrow(RpslsError);
  }
});

test("any save is opened or refused with the package's error", () => {
  const options = fc.dictionary(
    fc.constantFrom("players", "rules", "bestOf", "rounds"),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(options, fc.array(fc.jsonValue()), (options, actions) => {
      try {
        engine.deserialize(JSON.stringify({ game: "rpsls", version: 1, options, actions }));
      } catch (error) {
        expect(error).toBeInstanceOf(RpslsError);
      }
    }),
  );
});
