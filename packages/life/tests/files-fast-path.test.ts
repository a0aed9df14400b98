import fc from "fast-check";
import { expect, test } from "vitest";
import { readNodesFast, readRunsFast, MIN_FAST_LENGTH } from "../src/files/fast-path.ts";
import { formatPattern, parsePattern } from "../src/index.ts";
import { patternOf, statesOf } from "./pattern-cells.ts";

// Blank lines after the cells change nothing, but make a short file long enough for WebAssembly.
const PADDING = "\n".repeat(MIN_FAST_LENGTH);

function outcomeOf(text) {
  try {
    const pattern = parsePattern(text);
    return { ...pattern, cells: pattern.population < 20_000 ? statesOf(pattern) : "many" };
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}

const damage = fc.option(
  fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom(..."019 \r\n$!#*.oAZpé", "")),
);
function expectSameBothWays(clean, edit) {
  const [place, length, piece] = edit ?? [0, 0, ""];
  const at = place % clean.length;
  const text = clean.slice(0, at) + piece + clean.slice(at + length);
  expect(text.length).toBeLessThan(MIN_FAST_LENGTH);
  expect(outcomeOf(text + PADDING)).toEqual(outcomeOf(text));
}

test("WebAssembly takes tidy files", () => {
  expect(readRunsFast(`bo$2bo$3o!${PADDING}`, 2)).toMatchObject({ stop: 9, tree: { level: 5 } });
  expect(readNodesFast(`*$\n4 1 0 0 1\n5 2 0 0 2${PADDING}`)).toMatchObject({ level: 5 });
});

test("WebAssembly and JavaScript read the same from RLE, sound or damaged", () => {
  const count = fc.constantFrom("", "", "2", "15", "16", "17", "1\n00", "70000");
  const runs = fc.array(fc.tuple(count, fc.constantFrom(..."bboo$$.A")), { size: "medium" });
  const rules = fc.constantFrom("B3/S23", "LifeHistory", "/2/4", "/2/99", "B3/S23:T400,0");
  const ending = fc.constantFrom("!", "!café\nmore", "", "3C$B2X!");
  fc.assert(
    fc.property(rules, runs, ending, damage, (rule, tokens, end, edit) => {
      const cells = tokens
        .flat()
        .join("")
        .replace(/70000([oA])/g, "$1");
      expectSameBothWays(`x = 0, y = 0, rule = ${rule}\n${cells}${end}`, edit);
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test("WebAssembly and JavaScript read the same from macrocell, sound or damaged", () => {
  const place = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -999, max: 999 }));
  const cells = fc.array(fc.tuple(place, place, fc.constant(1)), { maxLength: 20, size: "max" });
  fc.assert(
    fc.property(cells, damage, (list, edit) => {
      expectSameBothWays(formatPattern(patternOf(list), "macrocell"), edit);
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});
