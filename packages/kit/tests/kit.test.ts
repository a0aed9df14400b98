import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkInteger,
  checkOptions,
  checkRandom,
  ParlourError,
  readSave,
  seededRandomOf,
  show,
  writeSave,
} from "../src/index.ts";

class Fault extends ParlourError<string> {}
const fault = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
const draw = (seed, count) => Array.from({ length: count }, seededRandomOf(Fault, seed));

describe("seeded chance", () => {
  test("keeps its sequence for good", () => {
    expect(draw(42, 3).map((value) => value * 2 ** 32)).toEqual([
      3186907034, 2815140806, 358476335,
    ]);
    expect(draw("parlour", 3).map((value) => value * 2 ** 32)).toEqual([
      1385642057, 3579429576, 2906307634,
    ]);
    expect(draw("42", 3)).toEqual(draw(42, 3));
  });

  test.each([
    ["within a seed", () => draw(1, 60_000)],
    [
      "across neighbouring seeds",
      () => Array.from({ length: 60_000 }, (_, seed) => draw(seed, 1)[0]),
    ],
  ])("is even %s", (_, values) => {
    const counts = Array(60).fill(0);
    for (const value of values()) counts[Math.floor(value * 60)]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 0.1% tail for 59 degrees of freedom.
    expect(chiSquared).toBeLessThan(98.3);
  });

  test.each([NaN, Infinity, undefined, null, {}])("refuses the seed %s", (seed) => {
    expect(() => seededRandomOf(Fault, seed)).toThrow(fault("INVALID_ARGUMENT", /seed/));
  });

  test.each([1, -0.1, NaN, "0.5"])("refuses a source that returns %s", (value) => {
    expect(checkRandom(Fault, () => value)).toThrow(fault("INVALID_ARGUMENT", /below 1/));
  });
});

describe("checks", () => {
  test("any value can be shown, briefly and without controls", () => {
    const anything = fc.anything({
      withBigInt: true,
      withNullPrototype: true,
      stringUnit: "binary",
    });
    fc.assert(fc.property(anything, (value) => /^\P{Cc}{1,250}$/u.test(show(value))));
    expect(show(Symbol("s"))).toBe("Symbol(s)");
  });

  test("a misspelt option is named", () => {
    expect(() => checkOptions(Fault, { bestof: 3 }, ["bestOf"])).toThrow(
      fault("INVALID_ARGUMENT", /"bestof": use bestOf/),
    );
  });

  test("a whole number is told from a wrong one and from one past the limit", () => {
    expect(checkInteger(Fault, "n", -0, 0, 9)).toBe(0);
    for (const value of [NaN, 1.5, "3", undefined, -1]) {
      expect(() => checkInteger(Fault, "n", value, 0, 9)).toThrow(
        fault("INVALID_ARGUMENT", /0 to 9/),
      );
    }
    expect(() => checkInteger(Fault, "n", 10, 0, 9)).toThrow(fault("LIMIT_EXCEEDED", /limit is 9/));
  });
});

describe("saves", () => {
  const format = { game: "tally", version: 2, maxLength: 200, Fault };
  const open = (text) =>
    readSave(format, text, (_, actions) =>
      actions.map((n) => checkInteger(Fault, "A count", n, 0, 9)),
    );
  const save = (changes) =>
    JSON.stringify({ game: "tally", version: 1, options: {}, actions: [], ...changes });

  test("open again, also after an editor added a byte-order mark", () => {
    expect(open(`\ufeff${writeSave(format, {}, [1, 2])}\r\n`)).toEqual([1, 2]);
  });

  test.each([
    [undefined, "INVALID_SAVE", /must be text/],
    [" ", "INVALID_SAVE", /is empty/],
    ['{"game":', "INVALID_SAVE", /not valid JSON/],
    ["[]", "INVALID_SAVE", /JSON object/],
    [save({ game: "chess" }), "INVALID_SAVE", /"chess".*"tally"/],
    [save({ version: "1" }), "INVALID_SAVE", /"version"/],
    [save({ version: 3 }), "NEWER_SAVE", /newer version/],
    [save({ options: null }), "INVALID_SAVE", /"options"/],
    [save({ actions: {} }), "INVALID_SAVE", /"actions"/],
    [save({ actions: [-1] }), "INVALID_SAVE", /breaks the rules. A count/],
    [" ".repeat(201), "LIMIT_EXCEEDED", /limit is 200/],
  ])("refuse %j", (text, code, message) => {
    expect(() => open(text)).toThrow(fault(code, message));
  });
});
