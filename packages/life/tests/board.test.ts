import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createBoard,
  createUniverse,
  formatPattern,
  parsePattern,
  seededRandom,
} from "../src/index.ts";
import { liveCells, statesOf } from "./board-cells.ts";

const GLIDER = parsePattern("bo$2bo$3o!");
const code = (code) => expect.objectContaining({ name: "LifeError", code });

function soup(options, seed = 1) {
  const board = createBoard(options);
  board.randomize({ random: seededRandom(seed) });
  return board;
}

const anyBoard = fc
  .record({
    width: fc.integer({ min: 1, max: 70 }),
    height: fc.integer({ min: 1, max: 20 }),
    edges: fc.constantFrom("wrap", "dead"),
    rule: fc.constantFrom("B3/S23", "B2-a/S12", "B013/S2", "345/2/4", "1/2/11"),
  })
  .chain((options) => fc.tuple(fc.constant(options), fc.nat(), fc.nat(6)));

function started([options, seed, generations]) {
  const board = soup(options, seed);
  board.step(generations);
  return board;
}

describe("createBoard", () => {
  test("wraps, under Conway's rule, on SIMD, unless told otherwise", () => {
    expect(createBoard({ width: 8, height: 6 })).toMatchObject({
      width: 8,
      height: 6,
      edges: "wrap",
      rule: "B3/S23",
      backend: "simd",
      population: 0,
      generation: 0,
    });
  });

  test("takes what is left out from the rule's bounds", () => {
    expect(createBoard({ rule: "b36s23:P30,20" })).toMatchObject({
      width: 30,
      height: 20,
      edges: "dead",
      rule: "B36/S23",
    });
    expect(createBoard({ rule: "Life:T0,20", width: 7 })).toMatchObject({ width: 7, height: 20 });
  });

  test("centres a pattern that has no bounds, and takes its rule and generation", () => {
    const pattern = parsePattern("#CXRLE Pos=1000,-7 Gen=12\nx = 3, y = 1, rule = B36/S23\n3o!");
    const board = createBoard({ width: 5, height: 3, edges: "dead", pattern });
    expect(liveCells(board).join(" ")).toBe("1,1 2,1 3,1");
    expect(board).toMatchObject({ rule: "B36/S23", generation: 12 });
  });

  test.each(
    [
      undefined,
      null,
      "80x50",
      {},
      { width: 8 },
      ...[0, -1, 1.5, NaN, Infinity, "3", null].map((width) => ({ width, height: 3 })),
      ...["torus", null, "constructor"].map((edges) => ({ width: 3, height: 3, edges })),
      { width: 3, height: 3, backend: "gpu" },
      { width: 3, height: 3, wrap: true },
      { width: 3, height: 3, pattern: "3o!" },
      { width: 2, height: 2, pattern: GLIDER },
      { width: 31, rule: "Life:T30,20" },
      { edges: "dead", rule: "Life:T30,20" },
      { rule: "Life:T0,20" },
    ].map((options, index) => [index, options]),
  )("refuses wrong options (%i)", (_, options) => {
    expect(() => createBoard(options)).toThrow(code("INVALID_ARGUMENT"));
  });

  test.each([
    { width: 2 ** 20 + 1, height: 1 },
    { width: 32768, height: 32769 },
    { rule: "Life:T2000000000" },
  ])("refuses %j before it allocates", (options) => {
    expect(() => createBoard(options)).toThrow(code("LIMIT_EXCEEDED"));
  });

  test.each([
    [2 ** 20, 5],
    [5, 2 ** 20],
  ])("wraps at the longest side, %i × %i", (width, height) => {
    const board = createBoard({ width, height });
    board.place(GLIDER, { x: -2, y: -2 });
    board.step(8);
    expect(board.population).toBe(5);
    expect([...GLIDER.cells()].map(([x, y]) => board.get(x, y))).toEqual(Array(5).fill(true));
  });

  test("makes 100,000 boards that step in turn without disturbing each other", () => {
    const boards = Array.from({ length: 100_000 }, () => createBoard({ width: 5, height: 5 }));
    boards.forEach((board, index) => [1, 2, 3].forEach((x) => board.set(x, index % 5, true)));
    for (const board of boards) board.step();
    const isUpright = (board, index) =>
      board.backend === "simd" && board.population === 3 && board.get(2, (index + 1) % 5);
    expect(boards.every(isUpright)).toBe(true);
  });
});

describe("set", () => {
  test("plants a newborn where a cell has just died, and leaves an older cell older", () => {
    const board = createBoard({ width: 5, height: 5 });
    board.place(parsePattern("3o!"), { x: 1, y: 2 });
    board.step();
    expect(board.population).toBe(3);
    board.set(1, 2, true);
    board.set(2, 2, true);
    board.set(2, 1, false);
    board.set(0, 0, false);
    expect([board.state(1, 2), board.state(2, 2), board.state(2, 1)]).toEqual([
      "newborn",
      "older",
      "dead",
    ]);
    expect(board.population).toBe(3);
  });

  test("replaces a dying cell", () => {
    const board = createBoard({ width: 5, height: 1, edges: "dead", rule: "//9" });
    board.place(parsePattern("2o!"));
    board.step(3);
    expect(board.population).toBe(2);
    board.set(0, 0, true);
    board.set(1, 0, false);
    expect(statesOf(board)[0].slice(0, 2)).toEqual(["newborn", "dead"]);
    expect([board.population, board.clone().population]).toEqual([1, 1]);
  });
});

describe("step", () => {
  test("takes the acorn to 633 cells at generation 5,206", () => {
    const board = createBoard({
      width: 2800,
      height: 2800,
      pattern: parsePattern("bo$3bo$2o2b3o!"),
    });
    board.step(5206);
    expect(board.population).toBe(633);
  });

  test("by 0 changes nothing, not even ages", () => {
    const board = started([{ width: 9, height: 9 }, 1, 1]);
    const before = statesOf(board);
    board.step(0);
    expect([statesOf(board), board.generation]).toEqual([before, 1]);
  });

  // Bands at rest are skipped only within a call, so single steps are a fair reference.
  test.each(["simd", "js"])("wakes each band at rest that something reaches (%s)", (backend) => {
    const shapes = [
      "bo$2bo$3o!",
      "3o$o$bo!",
      "2o$2o!",
      "3o!",
      "b2o$2o$bo!",
      "b2o$4o$2ob2o$2b2o!",
      "b2o$2o$3o$ob2o$b3o!",
    ];
    const placing = fc.tuple(fc.constantFrom(...shapes), fc.nat(30), fc.nat(44));
    fc.assert(
      fc.property(
        fc.array(placing, { minLength: 1, maxLength: 4 }),
        fc.integer({ min: 49, max: 57 }),
        fc.constantFrom("wrap", "dead"),
        fc.constantFrom("B3/S23", "B2/S", "B0123478/S01234678"),
        fc.integer({ min: 3, max: 120 }),
        (placings, height, edges, rule, generations) => {
          const board = createBoard({ width: 8001, height, edges, rule, backend });
          for (const [cells, x, y] of placings) board.place(parsePattern(cells), { x, y });
          const slow = board.clone();
          board.step(generations);
          for (let done = 0; done < generations; done++) slow.step();
          const [drawn, expected] = [board, slow].map((each) => {
            const data = Buffer.alloc(8001 * height * 4);
            each.draw({ data, width: 8001, height });
            return data;
          });
          expect(drawn.equals(expected)).toBe(true);
        },
      ),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  });
});

describe("randomize", () => {
  test("plants exactly the rounded share, all newborn, at generation 0", () => {
    fc.assert(
      fc.property(anyBoard, fc.double({ min: 0, max: 1, noNaN: true }), (start, density) => {
        const board = started(start);
        board.randomize({ density, random: seededRandom(0) });
        const wanted = Math.round(density * (board.width * board.height));
        const states = statesOf(board)
          .flat()
          .filter((state) => state !== "dead");
        expect(states).toEqual(Array(wanted).fill("newborn"));
        expect(board).toMatchObject({ population: wanted, generation: 0 });
      }),
    );
  });

  test.each([0, 0.5, 1 - 2 ** -53])("is exact even if chance is always %d", (value) => {
    const board = createBoard({ width: 37, height: 11 });
    board.randomize({ density: 0.3, random: () => value });
    expect(board.population).toBe(122);
  });

  test("makes each of the 20 arrangements of 3 cells among 6 as likely", () => {
    const board = createBoard({ width: 3, height: 2 });
    const random = seededRandom(1);
    const counts = {};
    for (let draw = 0; draw < 20_000; draw++) {
      board.randomize({ density: "dense", random });
      counts[liveCells(board)] = (counts[liveCells(board)] ?? 0) + 1;
    }
    const chiSquared = Object.values(counts).reduce(
      (sum, seen) => sum + (seen - 1000) ** 2 / 1000,
      0,
    );
    expect(Object.keys(counts)).toHaveLength(20);
    // With 19 degrees of freedom, a fair draw exceeds this once in a thousand seeds.
    expect(chiSquared).toBeLessThan(43.8);
  });
});

describe("place", () => {
  test("adds to what is there, and wraps round a torus", () => {
    const board = createBoard({ width: 8, height: 6 });
    board.set(7, 5, true);
    board.place(GLIDER, { x: -1 - 8e15, y: 5 });
    expect(liveCells(board).join(" ")).toBe("1,0 0,1 1,1 7,1 0,5 7,5");
  });

  test("puts the pattern's (0, 0) at the position, wherever its cells are", () => {
    const board = createBoard({ width: 8, height: 9, edges: "dead" });
    board.place(parsePattern("#Life 1.06\n5 7\n-2 -1"), { x: 2, y: 1 });
    expect(liveCells(board).join(" ")).toBe("0,0 7,8");
  });

  test("refuses a pattern billions of cells wide at once", () => {
    const board = createBoard({ width: 8, height: 6 });
    expect(() => board.place(parsePattern("o9999999997bo!"))).toThrow(
      /9999999999 × 1 cells.* 8 × 6 board/,
    );
  });
});

describe("toPattern", () => {
  test("has the rule, the edges and the generation, with cells where a file has them", () => {
    const board = createBoard({ width: 7, height: 4, edges: "dead", rule: "B/S0" });
    board.set(0, 0, true);
    board.set(6, 3, true);
    board.step(5);
    const pattern = board.toPattern();
    expect(pattern).toMatchObject({ rule: "B/S0:P7,4", generation: 5n });
    expect([...pattern.cells()].join(" ")).toBe("-3,-2 3,1");
  });

  test("runs on the same through a file, in a board or a universe", () => {
    fc.assert(
      fc.property(anyBoard, (start) => {
        const board = started(start);
        const pattern = parsePattern(formatPattern(board.toPattern()));
        const placed = createBoard(start[0]);
        placed.place(pattern);
        const others = [createBoard({ pattern }), createUniverse(pattern)];
        for (const each of [board, placed, ...others]) each.step(3);
        expect(statesOf(placed)).toEqual(statesOf(board));
        for (const other of others) {
          expect(formatPattern(other.toPattern())).toBe(formatPattern(board.toPattern()));
        }
      }),
    );
  });
});

describe("clone", () => {
  test("keeps cells, ages and generation, and goes its own way", () => {
    fc.assert(
      fc.property(anyBoard, (start) => {
        const board = started(start);
        const [copy, before] = [board.clone(), statesOf(board)];
        board.clear();
        expect(board).toMatchObject({ population: 0, generation: 0 });
        expect(statesOf(copy)).toEqual(before);
        expect(copy).toMatchObject({ ...start[0], generation: start[2] });
      }),
    );
  });

  test("of a large board runs on the same", () => {
    const board = started([{ width: 1100, height: 1000 }, 1, 1]);
    const copy = board.clone();
    for (const each of [board, copy]) each.step(5);
    expect(copy.backend).toBe("simd");
    expect(formatPattern(copy.toPattern())).toBe(formatPattern(board.toPattern()));
  });

  test("changes the rule or the edges, and drops dying cells that the rule has no state for", () => {
    const board = started([{ width: 40, height: 9, rule: "345/2/4" }, 1, 2]);
    const copy = board.clone({ rule: "HighLife", edges: "dead" });
    expect(copy).toMatchObject({ rule: "B36/S23", edges: "dead", generation: 2 });
    expect(statesOf(copy).join()).toBe(statesOf(board).join().replaceAll("dying", "dead"));
  });
});

describe("a refused call leaves the board as it was", () => {
  const failsLater = (draws) => () => (draws-- > 0 ? 0.5 : NaN);
  const calls = [
    ...[-1, 8, 1.5, NaN, "3", undefined, null].flatMap((x) => [
      ["get", x, 0],
      ["state", 0, x],
      ["set", x, 0, true],
    ]),
    ...[undefined, 1, "true"].map((alive) => ["set", 0, 0, alive]),
    ...[-1, 1.5, NaN, Infinity, "3", null, 3n].map((count) => ["step", count]),
    ...[-0.1, 30, NaN, "0.3", "constructor", null].map((density) => ["randomize", { density }]),
    ["randomize", 0.3],
    ["randomize", { random: 7 }],
    ["randomize", { random: failsLater(20) }],
    ...[undefined, "3o!", { ...GLIDER }].map((pattern) => ["place", pattern]),
    ...[{ x: 6 }, { y: -1 }, { x: 0.5 }, { x: "1" }, { left: 1 }, null].map((at) => [
      "place",
      GLIDER,
      at,
    ]),
    ["clone", { width: 3 }],
    ["clone", { rule: "Life:T3,3" }],
  ];

  test.each(calls.map(([method, ...args], index) => [method, index, args]))(
    "%s (%i)",
    (method, _, args) => {
      const board = started([{ width: 8, height: 6, edges: "dead" }, 1, 1]);
      const before = statesOf(board);
      expect(() => board[method](...args)).toThrow(code("INVALID_ARGUMENT"));
      expect([statesOf(board), board.generation]).toEqual([before, 1]);
    },
  );

  test("a step past the last generation that a number can count", () => {
    const board = started([{ width: 8, height: 6 }, 1, 1]);
    expect(() => board.step(Number.MAX_SAFE_INTEGER)).toThrow(code("LIMIT_EXCEEDED"));
  });
});
