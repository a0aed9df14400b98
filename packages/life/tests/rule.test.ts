import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard, describeRule, LifeError, seededRandom } from "../src/index.ts";
import { lettersOf, neighbourhoodsOf } from "../src/rule/hensel.ts";
import { parseRule } from "../src/rule/parse.ts";
import { ruleFamilies } from "./arbitrary-rules.ts";

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const bitsIn = (cells) => cells.toString(2).replaceAll("0", "").length;

test("Hensel's letters share out the 256 arrangements of neighbours", () => {
  const all = COUNTS.flatMap((count) =>
    lettersOf(count).flatMap((letter) => {
      const arrangements = [...new Set(neighbourhoodsOf(count, letter))];
      expect(arrangements.map(bitsIn)).toEqual(arrangements.map(() => count));
      return arrangements;
    }),
  );
  expect(all).toHaveLength(256);
  expect(new Set(all.map((cells) => cells & ~16)).size).toBe(256);
});

// What bgolly 3.3 counts after one generation of this soup under B<count><letter>/S.
// prettier-ignore
const BIRTHS_IN_GOLLY = {
  1: { c: 313, e: 294 },
  2: { c: 367, e: 332, a: 630, i: 153, k: 650, n: 181 },
  3: { c: 290, e: 284, a: 359, i: 321, k: 326, n: 600, j: 625, q: 568, r: 603, y: 331 },
  4: { c: 79, e: 55, a: 640, i: 339, k: 640, n: 633, j: 600, q: 311, r: 642, y: 626, t: 318, w: 308, z: 304 },
  5: { c: 333, e: 286, a: 294, i: 332, k: 314, n: 627, j: 634, q: 593, r: 639, y: 311 },
  6: { c: 298, e: 305, a: 637, i: 140, k: 627, n: 148 },
  7: { c: 327, e: 282 },
};

test.each(Object.entries(BIRTHS_IN_GOLLY))(
  "each letter of %s means what it does in Golly",
  (count, births) => {
    const ours = lettersOf(Number(count)).map((letter) => {
      const board = createBoard({ rule: `B${count}${letter}/S:T200,200` });
      board.randomize({ density: 0.5, random: seededRandom(1) });
      board.step();
      return [letter, board.population];
    });
    expect(Object.fromEntries(ours)).toEqual(births);
  },
);

test("a Life-like rule's table follows the count of neighbours", () => {
  const expected = Array.from({ length: 512 }, (_, cells) =>
    Number((cells & 16 ? [2, 4, 5] : [0, 3, 6, 8]).includes(bitsIn(cells & ~16))),
  );
  expect([...parseRule("B0368/S245").table]).toEqual(expected);
});

test("a canonical spelling reads back as the same rule", () => {
  fc.assert(
    fc.property(
      fc.oneof(...Object.values(ruleFamilies)),
      fc.constantFrom("", ":T3,4", ":p0,9"),
      (text, bounds) => {
        const rule = parseRule(text + bounds);
        expect(parseRule(rule.text)).toEqual(rule);
      },
    ),
  );
});

test("any text is a rule or a LifeError", () => {
  const piece = fc.constantFrom(..."BSbsCGg/_:TPK,*+- 0123489aceknzHV", "Life", "\0", "é");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      let rule;
      try {
        rule = describeRule(text).rule;
      } catch (error) {
        expect(error).toBeInstanceOf(LifeError);
        return;
      }
      expect(describeRule(rule).rule).toBe(rule);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 20 },
  );
});

test.each([undefined, null, 23, {}, "", " ", "2".repeat(1001)])("%j is no rule", (text) => {
  expect(() => describeRule(text)).toThrow(expect.objectContaining({ code: "INVALID_RULE" }));
});

test("a long name of a rule table is given in full", () => {
  const name = "AbsoluteTurmite_1N10S11S30N21W01N11S20E1_and_more";
  expect(() => describeRule(name)).toThrow(name);
});

test("a grid's side has a limit", () => {
  expect(describeRule("Life:T2000000000").grid.width).toBe(2e9);
  expect(() => describeRule("Life:T2000000001")).toThrow(
    expect.objectContaining({ code: "LIMIT_EXCEEDED" }),
  );
});
