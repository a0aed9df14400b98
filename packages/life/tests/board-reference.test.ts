import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBoard, seededRandom } from "../src/index.ts";
import { ruleFamilies } from "./arbitrary-rules.ts";
import { rowsOf, statesOf } from "./board-cells.ts";
import { stepRows } from "./reference.ts";

const AWKWARD = [1, 2, 3, 31, 32, 33, 63, 64, 65, 95, 97, 127, 128, 129, 160, 255, 256, 257];
const long = fc.oneof(fc.constantFrom(...AWKWARD), fc.integer({ min: 1, max: 300 }));
const short = fc.integer({ min: 1, max: 5 });
const size = fc.oneof(fc.tuple(long, short), fc.tuple(long, short), fc.tuple(short, long));

function expectToFollowReference(options, seed, jumps) {
  const board = createBoard(options);
  expect(board.backend).toBe(options.backend);
  board.randomize({ density: 0.4, random: seededRandom(seed) });
  let rows = rowsOf(board);
  for (const jump of jumps) {
    const before = stepRows(rows, options.rule, options.edges, jump - 1);
    rows = stepRows(before, options.rule, options.edges);
    const name = (state, x, y) =>
      state === 1 ? (before[y][x] === 1 ? "older" : "newborn") : state ? "dying" : "dead";
    board.step(jump);
    expect(statesOf(board).join("\n")).toBe(
      rows.map((row, y) => row.map((state, x) => name(state, x, y))).join("\n"),
    );
    expect(board.population).toBe(rows.flat().filter(Boolean).length);
  }
}

describe.each(["simd", "js"])("the %s backend follows the reference", (backend) => {
  test.each(Object.keys(ruleFamilies))("under %s rules, at awkward sizes", (family) => {
    fc.assert(
      fc.property(
        ruleFamilies[family],
        size,
        fc.constantFrom("wrap", "dead"),
        fc.nat(),
        fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 3 }),
        (rule, [width, height], edges, seed, jumps) =>
          expectToFollowReference({ width, height, edges, rule, backend }, seed, jumps),
      ),
      // Finding the circuit of a random isotropic rule takes longer than all the rest.
      family === "isotropic" ? { numRuns: fc.readConfigureGlobal().numRuns / 4 } : {},
    );
  });

  test.each([
    { width: 1501, height: 181, edges: "wrap", rule: "B3/S23" },
    { width: 5, height: 8301, edges: "dead", rule: "B2-a/S12" },
    { width: 33, height: 4100, edges: "wrap", rule: "345/2/4" },
  ])("across bands of rows, at $width × $height under $rule", (options) => {
    expectToFollowReference({ ...options, backend }, 1, [1, 2]);
  });

  test.each([3, 4, 5, 8, 9, 17, 255, 256])("through every one of %i states", (states) => {
    const options = { width: 7, height: 5, edges: "wrap", rule: `1/2/${states}`, backend };
    expectToFollowReference(options, states, [Math.max(1, states - 3), 1, 1, 1, 1, 1]);
  });
});
