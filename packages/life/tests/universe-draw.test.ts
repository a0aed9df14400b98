import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard, createUniverse, parsePattern } from "../src/index.ts";
import { solidSquare } from "./pattern-cells.ts";
import { cellsWithin, GLIDER, patternUnder, runs } from "./universe-cells.ts";

const SHADES = { dead: ".", newborn: "n", older: "o", dying: "x", outside: " " };
const colors = Object.fromEntries(
  Object.entries(SHADES).map(([name, letter]) => [name, [letter.charCodeAt(0), 0, 0]]),
);

/** What is drawn, as lines of the letters in `SHADES`. */
function picture(drawable, width, height, window) {
  const data = new Uint8Array(width * height * 4);
  drawable.draw({ data, width, height }, { ...window, colors });
  const letters = String.fromCharCode(...data.filter((_, at) => at % 4 === 0));
  return letters.match(new RegExp(`.{${width}}`, "g"));
}

test.each([
  ["the plane", ""],
  ["a grid", ":P1000,1000"],
  ["a grid too large for the memory", ":P1000,1000", 2 ** 18],
])("%s is drawn as a board is", (_, bounds, memoryLimit) => {
  const scales = fc.constantFrom(8, 2, 1, 1 / 2, 1 / 4, 1 / 32, 1 / 64);
  const edge = fc.integer({ min: -40, max: 10 });
  const rules = fc.constantFrom("B2/S12", "12/2/4");
  const property = fc.property(
    rules,
    cellsWithin(-40, -9, 80, 20, 200),
    scales,
    edge,
    edge,
    (rule, cells, scale, across, down) => {
      const board = createBoard({ width: 1000, height: 1000, rule });
      board.place(patternUnder(cells, rule), { x: 500, y: 500 });
      const universe = createUniverse(patternUnder(cells, rule + bounds), { memoryLimit });
      for (const stepper of [board, universe]) for (let done = 0; done < 3; done++) stepper.step();
      const snapshot = universe.snapshot();
      universe.step(5);
      universe.restore(snapshot);
      board.set(500, 500, true);
      universe.set(0, 0, true);
      const [x, y] = [across / 2 / scale + 0.25, down / 2 / scale];
      const expected = picture(board, 30, 20, { x: x + 500, y: y + 500, scale });
      expect(picture(universe, 30, 20, { x, y, scale })).toEqual(
        bounds ? expected : expected.map((line) => line.replaceAll(" ", ".")),
      );
    },
  );
  fc.assert(property, runs(0.3));
});

test("a far glider is older after a jump, and has newborn cells after a step", () => {
  const universe = createUniverse(parsePattern(GLIDER));
  expect(picture(universe, 3, 3)).toEqual([".n.", "..n", "nnn"]);
  universe.step(2n ** 82n);
  const window = { x: 2n ** 80n, y: 2n ** 80n };
  expect(picture(universe, 3, 4, window)).toEqual([".o.", "..o", "ooo", "..."]);
  universe.step();
  expect(picture(universe, 3, 4, window)).toEqual(["...", "n.o", ".oo", ".n."]);
  expect(picture(universe, 3, 3, { scale: 1.5 / 2 ** 80 })).toEqual(["...", ".n.", "..."]);
});

test("a square of 2^200 cells is drawn whole, and at its corner", () => {
  const universe = createUniverse(parsePattern(solidSquare(100)));
  const { x, y } = universe.bounds;
  const scale = 2 ** -99;
  expect(picture(universe, 4, 4, { x: x - 2n ** 99n, y: y - 2n ** 99n, scale })).toEqual([
    "....",
    ".nn.",
    ".nn.",
    "....",
  ]);
  expect(picture(universe, 3, 2, { x: x - 1n, y: y - 1n })).toEqual(["...", ".nn"]);
});
