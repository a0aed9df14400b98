import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  createBoard,
  createUniverse,
  formatPattern,
  parsePattern,
  patternFormats,
} from "../src/index.ts";
import { patternOf, solidSquare, statesOf } from "./pattern-cells.ts";
import { gliderFiles } from "./sample-files.ts";

const inReadingOrder = (cells) => cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx);
const cellsIn = (least, most, states = 2) => {
  const place = fc.integer({ min: least, max: most });
  return fc
    .uniqueArray(fc.tuple(place, place, fc.integer({ min: 1, max: states - 1 })), {
      selector: ([x, y]) => `${x},${y}`,
      maxLength: 60,
      size: "max",
    })
    .map(inReadingOrder);
};
const anywhere = (states) => fc.oneof(...[4, 40, 2 ** 40].map((far) => cellsIn(-far, far, states)));
const roundTrip = (pattern, format) => parsePattern(formatPattern(pattern, format));

describe("what is written reads back", () => {
  test.each(["rle", "macrocell"])("%s keeps states, places and the generation", (format) => {
    const ruled = fc
      .constantFrom(2, 3, 4, 26, 256)
      .chain((states) => fc.tuple(fc.constant(`23/3/${states}`), anywhere(states)));
    fc.assert(
      fc.property(ruled, fc.bigInt(0n, 2n ** 80n), ([rule, cells], generation) => {
        const pattern = patternOf(cells, rule, { generation });
        const read = roundTrip(pattern, format);
        expect(statesOf(read)).toEqual(cells);
        expect(read).toMatchObject({ rule: pattern.rule, generation, bounds: pattern.bounds });
      }),
    );
  });

  test("life106 keeps places and the rule", () => {
    fc.assert(
      fc.property(anywhere(2), fc.constantFrom("B3/S23", "B2-a/S12", "/2/3"), (cells, rule) => {
        const read = roundTrip(patternOf(cells, rule), "life106");
        expect([statesOf(read), read.rule]).toEqual([cells, rule]);
      }),
    );
  });

  test("plaintext keeps the shape", () => {
    fc.assert(
      fc.property(cellsIn(-40, 40), (cells) => {
        const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
        const atOrigin = cells.map(([x, y]) => [x - left, y - top, 1]);
        expect(statesOf(roundTrip(patternOf(cells), "plaintext"))).toEqual(atOrigin);
      }),
    );
  });

  test.each(patternFormats)("%s keeps cells in their place on a bounded grid", (format) => {
    const rules = fc.constantFrom("B3/S23:P10,10", "B36/S23:T11,40");
    fc.assert(
      fc.property(cellsIn(-5, 4), rules, (cells, rule) => {
        const read = roundTrip(patternOf(cells, rule), format);
        expect([statesOf(read), read.rule]).toEqual([cells, rule]);
      }),
    );
  });

  test.each(["rle", "plaintext", "macrocell"])("%s keeps comments as comments", (format) => {
    const comments = ["Rule: B2/S", "Name: no", "", "  indented", "XRLE Pos=5,5", "#R 2/3", "o$!"];
    const details = { name: "Zoë's 🙂", author: "Bob", comments };
    const read = roundTrip(patternOf([[0, 0, 1]], "B3/S23", details), format);
    expect(read).toMatchObject({ ...details, rule: "B3/S23", population: 1n });
  });
});

test("a glider is written as other programs expect", () => {
  const written = patternFormats.map((format) => formatPattern(parsePattern("bo$2bo$3o!"), format));
  expect(written).toEqual([
    "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    ".O.\n..O\nOOO\n",
    gliderFiles["Life 1.06"],
    "[M2] (parlour)\n#R B3/S23\n$$$$$$$.*$\n4 0 0 1 0\n..*$***$\n4 3 0 0 0\n5 0 2 0 4\n",
  ]);
});

test.each(["rle", "mc"])("the stored .%s file still opens", (ending) => {
  const path = new URL(`fixtures/pattern-v1.${ending}`, import.meta.url);
  const pattern = parsePattern(readFileSync(path, "utf8"));
  expect(pattern).toMatchObject({ name: "Photon", rule: "/2/3:T30,20", generation: 12n });
  expect(statesOf(pattern)).toEqual([
    [-9, 4, 1],
    [-8, 4, 1],
    [-9, 5, 2],
    [-8, 5, 2],
  ]);
});

test("no line of RLE is longer than 70 characters", () => {
  const comments = ["word ".repeat(50), "x".repeat(200)];
  fc.assert(
    fc.property(anywhere(256), (cells) => {
      const lines = formatPattern(patternOf(cells, "/2/256", { comments })).split("\n");
      expect(lines.filter((line) => line.length > 70)).toEqual([]);
    }),
  );
});

test.each(["rle", "macrocell"])("%s wraps a long name and author, and keeps them", (format) => {
  const word = fc.constantFrom("a", " ", "  ", "\\", "é🙂", "#N", "word ", "x".repeat(64));
  const text = fc
    .array(word, { maxLength: 40, size: "max" })
    .map((all) => `a${all.join("")}`.trim());
  fc.assert(
    fc.property(text, text, (name, author) => {
      const file = formatPattern(patternOf([[0, 0, 1]], "B3/S23", { name, author }), format);
      expect(file.split("\n").filter((line) => Array.from(line).length > 70)).toEqual([]);
      expect(parsePattern(file)).toMatchObject({ name, author, comments: [] });
    }),
  );
});

test("under B0 a bounded grid is written and read as its true cells", () => {
  const board = createBoard({ width: 3, height: 2, rule: "B0/S8" });
  board.step();
  const file = formatPattern(board.toPattern());
  expect(file).toBe("#CXRLE Pos=-1,-1 Gen=1\nx = 3, y = 2, rule = B0/S8:T3,2\n3o$3o!\n");
  const universe = createUniverse(parsePattern(file));
  universe.step();
  expect(universe.population).toBe(6n);
});

test.each(["plaintext", "life106"])("%s refuses a B0 phase that it would lose", (format) => {
  const at = (rule, generation) => patternOf([[0, 0, 1]], rule, { generation });
  for (const rule of ["B03/S23", "B03/S23:T8,0"]) {
    expect(() => formatPattern(at(rule, 3n), format)).toThrow(/cannot hold an odd generation/);
  }
  for (const kept of [at("B03/S23", 2n), at("B03/S238", 3n), at("B03/S23:T8,8", 3n)]) {
    const [read, original] = [roundTrip(kept, format), kept].map((pattern) => {
      const universe = createUniverse(pattern);
      universe.step(3);
      return statesOf(universe.toPattern());
    });
    expect(read).toEqual(original);
  }
});

describe("a pattern of more than 10^20 cells", () => {
  const square = parsePattern(solidSquare(34));

  test("is written as macrocell", () => {
    const { population, bounds } = roundTrip(square, "macrocell");
    expect({ population, bounds }).toEqual({ population: 2n ** 68n, bounds: square.bounds });
  });

  test.each(["rle", "plaintext", "life106"])("is refused by %s", (format) => {
    expect(() => formatPattern(square, format)).toThrow(/too large for .*Use macrocell/);
  });
});

test("a pattern far from the origin keeps its place", () => {
  const far = parsePattern(`#CXRLE Pos=${2n ** 1000n},-${3n ** 100n}\nbo$2bo$3o!`);
  for (const format of ["rle", "macrocell"])
    expect(roundTrip(far, format).bounds).toEqual(far.bounds);
  expect(() => formatPattern(far, "life106")).toThrow(/beyond 10\^15/);
});

test.each([
  [parsePattern("AB!", { rule: "/2/3" }), "plaintext", "UNSUPPORTED_FORMAT"],
  [parsePattern("AB!", { rule: "/2/3" }), "life106", "UNSUPPORTED_FORMAT"],
  [parsePattern("o99999$99999bo!"), "plaintext", "LIMIT_EXCEEDED"],
  [parsePattern("o!"), "constructor", "UNKNOWN_FORMAT"],
  [parsePattern("o!"), null, "UNKNOWN_FORMAT"],
  [{ ...parsePattern("o!") }, "rle", "INVALID_ARGUMENT"],
  ["o!", "rle", "INVALID_ARGUMENT"],
])("refusal %#", (pattern, format, code) => {
  expect(() => formatPattern(pattern, format)).toThrow(expect.objectContaining({ code }));
});
