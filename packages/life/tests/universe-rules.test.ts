import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBoard, createUniverse, parsePattern } from "../src/index.ts";
import { parseRule } from "../src/rule/parse.ts";
import { ruleFamilies } from "./arbitrary-rules.ts";
import { statesOf } from "./pattern-cells.ts";
import { stepCells, stepRows } from "./reference.ts";
import {
  backends,
  runs,
  soup,
  cellsWithin,
  inReadingOrder,
  patternUnder,
} from "./universe-cells.ts";

const jumps = (most) => fc.array(fc.noBias(fc.nat(most)), { minLength: 1, maxLength: 3 });

describe.each(Object.entries(ruleFamilies))("under %s rules", (_, rules) => {
  test("the plane agrees with the reference", () => {
    const property = fc.property(
      rules,
      cellsWithin(-7, -3, 12, 10),
      jumps(11),
      (rule, start, lengths) => {
        const pattern = patternUnder(start, rule);
        const universes = backends.map((backend) => createUniverse(pattern, { backend }));
        let cells = statesOf(pattern);
        for (const length of lengths) {
          cells = stepCells(cells, rule, length, Number(universes[0].generation));
          for (const universe of universes) {
            universe.step(length);
            expect(statesOf(universe.toPattern())).toEqual(cells);
            expect(universe.population).toBe(BigInt(cells.length));
          }
        }
      },
    );
    fc.assert(property, runs(0.1));
  });

  test("long jumps agree with single steps, whatever the backend and the memory", () => {
    const property = fc.property(
      rules,
      cellsWithin(-20, -20, 14, 14, 100),
      jumps(50),
      (rule, start, lengths) => {
        const pattern = patternUnder(start, rule);
        const single = createUniverse(pattern);
        for (const length of lengths) for (let done = 0; done < length; done++) single.step();
        for (const backend of backends) {
          const universe = createUniverse(pattern, { backend, memoryLimit: 2 ** 20 });
          for (const length of lengths) universe.step(length);
          expect(statesOf(universe.toPattern())).toEqual(statesOf(single.toPattern()));
        }
      },
    );
    fc.assert(property, runs(0.06));
  });

  const grids = fc.tuple(
    fc.constantFrom("T", "P"),
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 12 }),
  );
  const onGrids = grids.chain(([surface, width, height]) =>
    fc.tuple(
      fc.constant({ surface, width, height }),
      cellsWithin(-(width >> 1), -(height >> 1), width, height),
    ),
  );

  function stepOnGrid(cells, rule, { surface, width, height }, generations) {
    const [left, top] = [width >> 1, height >> 1];
    const rows = Array.from({ length: height }, () => Array(width).fill(0));
    for (const [x, y, state] of cells) rows[y + top][x + left] = state;
    return stepRows(rows, rule, surface === "T" ? "wrap" : "dead", generations).flatMap((row, y) =>
      row.flatMap((state, x) => (state ? [[x - left, y - top, state]] : [])),
    );
  }

  test("a bounded grid agrees with the reference", () => {
    const property = fc.property(
      rules,
      onGrids,
      fc.nat(40),
      fc.constantFrom(...backends),
      (base, [grid, start], length, backend) => {
        const pattern = patternUnder(start, `${base}:${grid.surface}${grid.width},${grid.height}`);
        const universe = createUniverse(pattern, { backend });
        universe.step(length);
        expect(statesOf(universe.toPattern())).toEqual(
          stepOnGrid(statesOf(pattern), base, grid, length),
        );
      },
    );
    fc.assert(property, runs(0.15));
  });

  test("a tube agrees with a long grid, which under B0 has the true cells", () => {
    const tubes = fc.tuple(
      fc.constantFrom("T", "P"),
      fc.integer({ min: 1, max: 40 }),
      fc.boolean(),
    );
    const filled = tubes.chain(([surface, size, isUpright]) =>
      fc.tuple(fc.constant({ surface, size, isUpright }), cellsWithin(-(size >> 1), -3, size, 6)),
    );
    const property = fc.property(
      rules,
      filled,
      fc.nat(15),
      fc.constantFrom(...backends),
      (base, [{ surface, size, isUpright }, start], half, backend) => {
        const { table } = parseRule(base);
        // Only at even generations on a torus without S8 are the true cells those that differ.
        fc.pre(!table[0] || (surface === "T" && !table[511]));
        const cells = isUpright ? start : start.map(([x, y, state]) => [y, x, state]);
        const sizes = (length) => (isUpright ? [size, length] : [length, size]);
        const pattern = patternUnder(cells, `${base}:${surface}${sizes(0)}`);
        const universe = createUniverse(pattern, { backend });
        universe.step(half);
        universe.step(half);
        const [width, height] = sizes(70);
        expect(statesOf(universe.toPattern())).toEqual(
          stepOnGrid(statesOf(pattern), base, { surface, width, height }, 2 * half),
        );
      },
    );
    fc.assert(property, runs(0.1));
  });
});

describe.each(backends)("on the %s backend", (backend) => {
  test.each(["B3/S23", "B3/S2-i34q", "23/3/3", "B0123478/S01234678", "B017/S1"])(
    "collecting garbage all the time changes nothing under %s",
    (rule) => {
      const pattern = soup(96, rule);
      const length = rule === "B017/S1" ? 99 : 777;
      const board = createBoard({ pattern, width: 1024, height: 1024 });
      const roomy = createUniverse(pattern);
      const tight = createUniverse(pattern, { backend, memoryLimit: 2 ** 17 });
      for (const stepper of [board, roomy, tight]) stepper.step(length);
      expect(statesOf(tight.toPattern())).toEqual(statesOf(roomy.toPattern()));
      if (!rule.startsWith("B0")) expect(tight.population).toBe(BigInt(board.population));
    },
  );

  test("jumps under a tight limit agree with a board, under any rule that stays in reach", () => {
    const rules = fc
      .oneof(...Object.values(ruleFamilies))
      .filter((rule) => !parseRule(rule).table[0]);
    const property = fc.property(rules, jumps(20), (rule, lengths) => {
      const pattern = soup(40, rule);
      const board = createBoard({ pattern, width: 170, height: 170 });
      const universe = createUniverse(pattern, { backend, memoryLimit: 2 ** 17 });
      for (const length of lengths) for (const stepper of [board, universe]) stepper.step(length);
      expect(statesOf(universe.toPattern())).toEqual(statesOf(board.toPattern()));
    });
    fc.assert(property, runs(0.08));
  });

  test("a rule with 256 states counts through them all", () => {
    const universe = createUniverse(parsePattern("x = 1, y = 1, rule = /2/256\nA!"), { backend });
    universe.step(254);
    expect(statesOf(universe.toPattern())).toEqual([[0, 0, 255]]);
    universe.step();
    expect(universe.population).toBe(0n);
  });

  test.each(["T", "P"])("a vast :%s grid has the corners of a small one", (surface) => {
    const property = fc.property(cellsWithin(0, 0, 16, 16, 120), fc.nat(90), (start, length) => {
      const [small, vast] = [400, 2_000_000_000].map((size) => {
        const cornered = (at) => (at < 8 ? size / 2 - 8 + at : at - 8 - size / 2);
        const universe = createUniverse(undefined, { rule: `B3/S23:${surface}${size}`, backend });
        for (const [x, y] of start) universe.set(cornered(x), cornered(y), true);
        universe.step(length);
        const fromCorner = (at) => at - (Math.sign(at) * size) / 2;
        return inReadingOrder(
          [...universe.toPattern().cells()].map((cell) => cell.map(fromCorner)),
        );
      });
      expect(vast).toEqual(small);
    });
    fc.assert(property, runs(0.1));
  });
});
