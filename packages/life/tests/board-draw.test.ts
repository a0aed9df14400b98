import fc from "fast-check";
import { expect, test } from "vitest";
import { createBoard, seededRandom } from "../src/index.ts";
import { statesOf } from "./board-cells.ts";

/** Each colour's red is its place in this list, so the last that is present wins a pixel. */
const SHADES = ["outside", "dead", "dying", "older", "newborn"];
const colors = Object.fromEntries(SHADES.map((name, red) => [name, [red, 0, 0]]));

const imageOf = (width, height) => ({
  data: new Uint8ClampedArray(width * height * 4).fill(99),
  width,
  height,
});

function cellsUnder(pixel, start, scale) {
  const first = Math.floor(start + pixel / scale);
  const length = Math.max(1, Math.floor(start + (pixel + 1) / scale) - first);
  return Array.from({ length }, (_, offset) => first + offset);
}

test("each pixel shows the liveliest cell under it, in any window at any zoom", () => {
  const corner = fc.integer({ min: -40, max: 200 }).map((quarters) => quarters / 4);
  fc.assert(
    fc.property(
      fc.record({
        width: fc.constantFrom(1, 31, 33, 100, 700),
        height: fc.integer({ min: 1, max: 60 }),
        rule: fc.constantFrom("Life", "345/2/4"),
      }),
      fc.record({ x: corner, y: corner, scale: fc.constantFrom(1, 2, 7.5, 0.9, 0.5, 0.3, 1 / 16) }),
      fc.nat(12),
      (options, view, generations) => {
        const board = createBoard(options);
        board.randomize({ density: "sparse", random: seededRandom(generations) });
        board.step(generations);
        const [states, image] = [statesOf(board), imageOf(17, 9)];
        board.draw(image, { ...view, colors });
        const expected = Array.from({ length: 17 * 9 }, (_, pixel) => {
          const shades = cellsUnder(Math.floor(pixel / 17), view.y, view.scale).flatMap((y) =>
            cellsUnder(pixel % 17, view.x, view.scale).map((x) =>
              SHADES.indexOf(states[y]?.[x] ?? "outside"),
            ),
          );
          return [Math.max(...shades), 0, 0, 255];
        });
        expect(image.data.join()).toBe(expected.join());
      },
    ),
  );
});

test.each([
  [{ scale: Number.MIN_VALUE }, [4, 0]],
  [{ scale: 1e300 }, [1, 1]],
  [{ x: 1e300 }, [0, 0]],
  [{ x: -1e300, scale: 1e-301 }, [4, 0]],
])("an extreme window, %j, is drawn at once", (view, reds) => {
  const board = createBoard({ width: 50, height: 50 });
  board.set(49, 49, true);
  const image = imageOf(2, 1);
  board.draw(image, { ...view, colors });
  expect([image.data[0], image.data[4]]).toEqual(reds);
});

test("by default a newborn cell is green, an older one blue and the outside transparent", () => {
  const board = createBoard({ width: 2, height: 1, rule: "B/S012345678" });
  board.set(1, 0, true);
  board.step();
  board.set(0, 0, true);
  const { data } = imageOf(3, 1);
  board.draw({ data, width: 3, height: 1 });
  const strongest = (at) => data.indexOf(Math.max(...data.slice(at, at + 3)), at) - at;
  expect([strongest(0), strongest(4), data[11]]).toEqual([1, 2, 0]);
});

test("draws into bytes at any offset of their buffer, and into none", () => {
  const board = createBoard({ width: 1, height: 1 });
  const bytes = new Uint8Array(6);
  board.draw(
    { data: bytes.subarray(1, 5), width: 1, height: 1 },
    { colors: { dead: [1, 2, 3, 4] } },
  );
  board.draw({ data: bytes.subarray(0, 0), width: 0, height: 3 });
  expect([...bytes]).toEqual([0, 1, 2, 3, 4, 0]);
});

test.each(
  [
    [undefined],
    [{ ...imageOf(2, 2), width: 3 }],
    [{ ...imageOf(1, 1), data: [0, 0, 0, 0] }],
    [{ ...imageOf(1, 1), data: new Float32Array(4) }],
    ...[0, -1, NaN, Infinity, "2"].map((scale) => [imageOf(1, 1), { scale }]),
    [imageOf(1, 1), { x: NaN }],
    [imageOf(1, 1), { zoom: 2 }],
    [imageOf(1, 1), { colors: { alive: [0, 0, 0] } }],
    ...["#fff", [0, 0], [0, 0, 256], [0, 0, 0.5], null].map((dead) => [
      imageOf(1, 1),
      { colors: { dead } },
    ]),
  ].map((args, index) => [index, args]),
)("refuses a wrong image or window (%i)", (_, args) => {
  const board = createBoard({ width: 1, height: 1 });
  expect(() => board.draw(...args)).toThrow(expect.objectContaining({ code: "INVALID_ARGUMENT" }));
});
