import fc from "fast-check";
import { expect, test } from "vitest";
import {
  balancedRules,
  classic,
  defineRules,
  equilibrium,
  parseWeapon,
  play,
  playGroup,
  RockPaperScissorsLizardSpock,
  rpsls,
} from "../src/index.ts";
import { anyRules, tossedRules } from "./arbitrary-rules.ts";

const names = (size) => Array.from({ length: size }, (_, place) => `w${place}`);
const duel = { weapons: ["a", "b"], beats: [["a", "beats", "b"]] };

function expectUnexploitable(rules) {
  const shares = equilibrium(rules);
  const gains = Object.fromEntries(rules.weapons.map((weapon) => [weapon, 0]));
  for (const [winner, , loser] of rules.beats) {
    gains[winner] += shares[loser];
    gains[loser] -= shares[winner];
  }
  expect(Math.max(...Object.values(gains))).toBeLessThan(1e-9);
  expect(Math.min(...Object.values(shares))).toBeGreaterThanOrEqual(0);
  expect(Object.values(shares).reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
}

test("the kata's name is the same function", () => {
  expect(RockPaperScissorsLizardSpock.play).toBe(play);
});

test("no weapon gains against the equilibrium of any rule set", () => {
  fc.assert(fc.property(anyRules(30), expectUnexploitable));
});

test.each([0.5, 0.6, 1])("nor against that of 128 weapons, with a bias of %d", (bias) => {
  expectUnexploitable(tossedRules(128, 1, bias));
});

test.each([3, 5, 15, 101, 127])("each of %i balanced weapons beats half of the others", (size) => {
  const rules = balancedRules(names(size));
  for (const weapon of rules.weapons) {
    expect(rules.beats.filter(([winner]) => winner === weapon)).toHaveLength((size - 1) / 2);
  }
  expect(new Set(Object.values(equilibrium(rules)))).toEqual(new Set([1 / size]));
});

test("balanced rules in the usual order are the usual games", () => {
  const pairs = ({ beats }) => beats.map(([winner, , loser]) => `${winner}>${loser}`).sort();
  expect(pairs(balancedRules(["rock", "paper", "scissors"]))).toEqual(pairs(classic));
  expect(pairs(balancedRules(["rock", "paper", "scissors", "spock", "lizard"]))).toEqual(
    pairs(rpsls),
  );
});

test("a weapon keeps the spelling that it was defined with", () => {
  const rules = balancedRules(["Épée", "constructor", "__proto__"]);
  expect(parseWeapon(" e\u0301PÉE", rules)).toBe("Épée");
  expect(play("__proto__", "CONSTRUCTOR", rules).reason).toBe("__proto__ beats constructor");
  expect(Object.keys(equilibrium(rules))).toEqual(rules.weapons);
});

test("rules work after JSON, and are not tied to their definition", () => {
  expect(play("🪨", "paper", JSON.parse(JSON.stringify(classic))).winner).toBe("Player 2");
  const definition = structuredClone(duel);
  const rules = defineRules(definition);
  definition.beats[0].reverse();
  expect(play("a", "b", rules).winner).toBe("Player 1");
  expect(play("a", "b", defineRules(definition)).winner).toBe("Player 2");
});

test.each([
  [{ ...duel, weapons: ["a"] }, "INVALID_RULES", "at least 2"],
  [{ ...duel, weapons: ["a", "A"] }, "INVALID_RULES", '"A" stands for two weapons'],
  [{ ...duel, weapons: ["a", " b"] }, "INVALID_RULES", "Weapon 2 must be text"],
  [{ ...duel, weapons: ["a", "b\x1b"] }, "INVALID_RULES", "Weapon 2 must be text"],
  [{ ...duel, weapons: ["a", "b".repeat(33)] }, "LIMIT_EXCEEDED", "the limit is 32"],
  [{ ...duel, weapons: names(129) }, "LIMIT_EXCEEDED", "the limit is 128"],
  [{ ...duel, beats: [["a", "b"]] }, "INVALID_RULES", "Rule 1 must be [winner, verb, loser]"],
  [{ ...duel, beats: [["a", "beats", "c"]] }, "INVALID_RULES", 'Rule 1 names "c": use a, b'],
  [{ ...duel, beats: [["a", "beats", "a"]] }, "INVALID_RULES", "Rule 1 has a beat itself"],
  [{ ...duel, beats: [["a", "", "b"]] }, "INVALID_RULES", "Rule 1's verb"],
  [{ ...duel, emoji: { c: "🔥" } }, "INVALID_RULES", 'emoji names "c"'],
  [{ ...duel, emoji: { a: "✊", b: "✊🏿" } }, "INVALID_RULES", "stands for two weapons"],
  [{ ...duel, emojis: {} }, "INVALID_ARGUMENT", 'Unknown option "emojis"'],
])("bad definition %# is refused: %j", (definition, code, text) => {
  expect(() => defineRules(definition)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(text) }),
  );
});

test("a group's result names who is out, and why", () => {
  expect(playGroup(["🪨", "rock", "scissors"])).toEqual({
    survivors: [0, 1],
    out: [2],
    reasons: ["rock crushes scissors"],
  });
  expect(() => playGroup(["rock", "rock", "rok"])).toThrow('Player 3: "rok" is not a weapon');
});

test("a group of two agrees with play", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.nat(), (rules, a, b) => {
      const throws = [a, b].map((place) => rules.weapons[place % rules.weapons.length]);
      const survivors = { "Player 1": [0], "Player 2": [1], Draw: [0, 1] };
      expect(playGroup(throws, rules).survivors).toEqual(survivors[play(...throws, rules).winner]);
    }),
  );
});

test("a definition may spell its own weapons in any case, with spaces around", () => {
  const rules = defineRules({
    weapons: ["fire", "Water"],
    beats: [[" water ", "douses", "FIRE"]],
    emoji: { Fire: "🔥" },
  });
  expect(rules.beats).toEqual([["Water", "douses", "fire"]]);
  expect(rules.emoji).toEqual({ fire: "🔥" });
  expect(play("🔥", "water", rules)).toEqual({ winner: "Player 2", reason: "Water douses fire" });
});
