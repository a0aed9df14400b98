import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createUniverse, formatPattern, parsePattern } from "../src/index.ts";
import { solidSquare, statesOf } from "./pattern-cells.ts";
import { stepCells } from "./reference.ts";
import {
  backends,
  cellsWithin,
  GLIDER,
  GUN,
  inReadingOrder,
  patternUnder,
  runs,
  soup,
} from "./universe-cells.ts";

const refusal = (code, words = "") =>
  expect.objectContaining({ name: "LifeError", code, message: expect.stringContaining(words) });

describe.each(backends)("on the %s backend", (backend) => {
  const open = (text, options = {}) => createUniverse(parsePattern(text), { backend, ...options });

  test.each([
    ["the plane", "", Infinity],
    ["a small torus", ":T70,70", 70],
    ["a torus too large for the memory", ":T700,700", 700],
  ])("edits on %s agree with a list of cells", (_, bounds, size) => {
    const near = fc.integer({ min: -35, max: 34 });
    const edit = fc.oneof(
      fc.record({ x: near, y: near, alive: fc.boolean() }),
      fc.record({
        x: fc.integer({ min: -400, max: 400 }),
        y: near,
        cells: cellsWithin(-9, -30, 50, 60, 20),
      }),
    );
    const wrapped = (at) => (size < Infinity ? ((at + 10.5 * size) % size) - size / 2 : at);
    const property = fc.property(fc.array(edit), (edits) => {
      const universe = createUniverse(undefined, {
        rule: `/2/10${bounds}`,
        backend,
        memoryLimit: 2 ** 19,
      });
      const model = new Map();
      for (const { x, y, alive, cells } of edits) {
        if (cells) universe.place(patternUnder(cells, "/2/10"), { x, y: BigInt(y) });
        else universe.set(x, y, alive);
        for (const [dx, dy, state] of cells ?? [[0, 0, Number(alive)]]) {
          const cell = [wrapped(x + dx), wrapped(y + dy), state];
          model.set(`${cell[0]},${cell[1]}`, cell);
        }
      }
      const cells = [...model.values()];
      expect(statesOf(universe.toPattern())).toEqual(
        inReadingOrder(cells.filter((cell) => cell[2])),
      );
      expect(cells.map(([x, y]) => universe.get(x, y))).toEqual(cells.map((cell) => cell[2] === 1));
    });
    fc.assert(property, runs(0.2));
  });

  test("a glider is found after the longest jump, and can be saved there", () => {
    const universe = open(GLIDER);
    universe.step(2n ** 1024n);
    universe.step(10n ** 300n);
    const far = (2n ** 1024n + 10n ** 300n) / 4n;
    expect(universe.bounds).toEqual({ x: far, y: far, width: 3n, height: 3n });
    expect([universe.get(far + 1n, far), universe.get(far, far)]).toEqual([true, false]);
    const reopened = open(formatPattern(universe.toPattern(), "macrocell"));
    expect([reopened.bounds, reopened.generation]).toEqual([universe.bounds, 4n * far]);
    expect(() => universe.step(2n ** 1024n + 1n)).toThrow(refusal("LIMIT_EXCEEDED", "2^1024"));
  });

  test("the deepest macrocells are counted, edited, drawn and stepped, or refused whole", () => {
    const universe = open(solidSquare(1098));
    universe.set(0, 0, false);
    universe.draw({ data: new Uint8Array(4), width: 1, height: 1 }, { scale: Number.MIN_VALUE });
    expect(universe.population).toBe(4n ** 1098n - 1n);
    universe.step(1);
    // The corners survive, and a line is born along each side.
    expect(universe.population).toBe(4n + 4n * (2n ** 1098n - 2n));
    const deepest = open(solidSquare(1100));
    expect(() => deepest.step()).toThrow(refusal("LIMIT_EXCEEDED"));
    expect([deepest.population, deepest.generation]).toEqual([4n ** 1100n, 0n]);
  });

  test.each([":T8,6", ":T2000000000,2000000000", ":T40,0", ":P100,100", ":P1000000,1000000"])(
    "a universe on %s skips ahead once it repeats",
    (bounds) => {
      const start = bounds === ":T40,0" ? "bo2bo$o$o3bo$4o!" : GLIDER;
      const [universe, near] = [0, 1].map(() => open(start, { rule: `Life${bounds}` }));
      universe.step(96n * 10n ** 400n + 1n);
      // On a torus that is whole laps and one generation. Between dead edges, a block is left.
      near.step(bounds.includes("T") ? 1 : 3e6);
      expect(statesOf(universe.toPattern())).toEqual(statesOf(near.toPattern()));
      expect(universe.population).toBe(bounds.includes("P") ? 4n : near.population);
      expect(universe.generation).toBe(96n * 10n ** 400n + 1n);
    },
  );

  test.each([":T64,64", ":T64,0"])("an edit on %s ends the skipping", (bounds) => {
    const universe = open("2o$2o!", { rule: `Life${bounds}` });
    universe.step(1e9);
    universe.place(parsePattern("6bo$2o$bo3b3o!"), { x: -20, y: -22 });
    universe.step(1e9);
    expect(universe.population).toBe(4n);
  });

  test.each(["", ":T40,40", ":P40,0"])("snapshots go back and forth under Life%s", (bounds) => {
    const universe = createUniverse(soup(30, `Life${bounds}`), { backend, memoryLimit: 2 ** 17 });
    const stages = [0, 1, 500, 77].map((length) => {
      universe.step(length);
      return [universe.snapshot(), formatPattern(universe.toPattern())];
    });
    universe.clear();
    expect([universe.population, universe.generation, universe.bounds]).toEqual([
      0n,
      0n,
      undefined,
    ]);
    for (const [snapshot, text] of [...stages.toReversed(), stages[2]]) {
      universe.restore(snapshot);
      expect(formatPattern(universe.toPattern())).toBe(text);
    }
    universe.step(77);
    expect(formatPattern(universe.toPattern())).toBe(stages[3][1]);
  });

  test("running out of memory leaves a usable universe at a whole generation", async () => {
    const seeds = soup(20, "B2/S");
    const universe = createUniverse(seeds, { backend, memoryLimit: 2 ** 16 });
    const start = universe.snapshot();
    expect(() => universe.step(5000)).toThrow(refusal("OUT_OF_MEMORY", "65536 bytes"));
    expect([universe.generation, universe.population]).toEqual([0n, seeds.population]);
    expect(() => universe.place(soup(700))).toThrow(refusal("OUT_OF_MEMORY"));
    await expect(universe.stepAsync(5000)).rejects.toThrow(refusal("OUT_OF_MEMORY"));
    const roomy = createUniverse(seeds);
    roomy.step(universe.generation);
    expect(statesOf(universe.toPattern())).toEqual(statesOf(roomy.toPattern()));
    universe.restore(start);
    universe.step(3);
    expect(statesOf(universe.toPattern())).toEqual(stepCells(statesOf(seeds), "B2/S", 3));
  });
});

test("a vast grid that fills up carries on as a board would, and can still go back", () => {
  const universe = createUniverse(undefined, { rule: "Life:T4200,4200" });
  const empty = universe.snapshot();
  const plane = createUniverse(soup(256));
  universe.place(plane.toPattern());
  for (const stepper of [universe, plane]) stepper.step(9);
  expect(statesOf(universe.toPattern())).toEqual(statesOf(plane.toPattern()));
  universe.restore(empty);
  expect(universe.population).toBe(0n);
});

test("more universes than a process can have WebAssembly memories take turns", () => {
  const blinker = parsePattern("3o!");
  const universes = Array.from({ length: 14_000 }, () => createUniverse(blinker));
  const [first, last] = [universes[0], universes.at(-1)];
  for (const universe of [first, last, first]) universe.step();
  expect([first.get(1, 1), last.get(1, 1), last.backend]).toEqual([false, true, "simd"]);
});

describe("on a poor platform", () => {
  afterEach(() => vi.unstubAllGlobals());

  test("a universe without WebAssembly runs in JavaScript", () => {
    vi.stubGlobal("WebAssembly", undefined);
    // A rule that no other test has compiled.
    const pattern = parsePattern(GLIDER, { rule: "B38/S238" });
    const universe = createUniverse(pattern);
    universe.step(400);
    expect([universe.backend, universe.bounds.x]).toEqual(["js", 100n]);
    expect(() => createUniverse(pattern, { backend: "simd" })).toThrow(
      refusal("UNSUPPORTED_BACKEND"),
    );
  });

  test("universes that can get no memory of their own grow in the shared one", () => {
    const pattern = soup(256);
    const [roomy, ...crowded] = [0, 1, 2].map(() => createUniverse(pattern));
    roomy.step(4000);
    vi.stubGlobal("WebAssembly", undefined);
    for (const universe of [...crowded, ...crowded]) universe.step(2000);
    expect(crowded.map(({ population }) => population)).toEqual([
      roomy.population,
      roomy.population,
    ]);
  });
});

test("a universe keeps what its pattern said, under any rule", () => {
  const universe = createUniverse(parsePattern(`#N Glider\n#CXRLE Gen=7\n${GLIDER}`), {
    rule: "HighLife",
  });
  universe.step(4);
  expect(universe.toPattern()).toMatchObject({ name: "Glider", rule: "B36/S23", generation: 11n });
});

describe("stepAsync", () => {
  test("ends as step does, and jumps that overlap add up", async () => {
    const universe = createUniverse(parsePattern(GUN));
    const reports = [];
    await Promise.all([
      universe.stepAsync(999_999_000),
      universe.stepAsync(1000n, { onProgress: (report) => reports.push(report) }),
    ]);
    expect(universe.population).toBe(166_666_713n);
    expect(reports.at(-1)).toEqual({ generation: 10n ** 9n, fraction: 1 });
  });

  test.each(["B2/S", "B2/S:T300,299"])(
    "lets a timer cancel an endless jump under %s",
    async (rule) => {
      const pattern = soup(20, rule);
      const universe = createUniverse(pattern);
      const controller = new AbortController();
      const fractions = [];
      const onProgress = ({ fraction }) => {
        if (fractions.push(fraction) === 2) setTimeout(() => controller.abort("enough"));
      };
      await expect(
        universe.stepAsync(1e15, { signal: controller.signal, onProgress }),
      ).rejects.toBe("enough");
      expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
      expect(fractions.at(-1)).toBeGreaterThan(0);
      const plain = createUniverse(pattern);
      plain.step(universe.generation + 1n);
      await universe.stepAsync();
      expect(universe.population).toBe(plain.population);
    },
  );

  test("does nothing if it is cancelled already", async () => {
    const universe = createUniverse();
    await expect(universe.stepAsync(1, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
    expect(universe.generation).toBe(0n);
  });
});

describe("bad input is refused, and changes nothing", () => {
  const glider = parsePattern(GLIDER);

  test.each([NaN, 1.5, "3", null, "constructor", Infinity, []].map((value) => [value]))(
    "%s",
    async (bad) => {
      const universe = createUniverse(glider);
      const calls = [
        () => createUniverse(bad),
        () => createUniverse(glider, bad),
        () => createUniverse(glider, { memoryLimit: bad }),
        () => createUniverse(glider, { backend: bad }),
        () => universe.step(bad),
        () => universe.get(bad, 0),
        () => universe.set(0, bad, true),
        () => universe.set(0, 0, bad),
        () => universe.place(bad),
        () => universe.place(glider, { x: bad }),
        () => universe.restore(bad),
        () => universe.draw(bad),
        () => universe.draw({ data: new Uint8Array(4), width: 1, height: 1 }, bad),
      ];
      for (const call of calls) expect(call).toThrow(refusal("INVALID_ARGUMENT"));
      for (const args of [[bad], [1, bad], [1, { signal: bad }], [1, { onProgress: bad }]]) {
        await expect(universe.stepAsync(...args)).rejects.toThrow(refusal("INVALID_ARGUMENT"));
      }
      expect([universe.generation, universe.population]).toEqual([0n, 5n]);
    },
  );

  test("going backwards, and another universe's snapshot", () => {
    expect(() => createUniverse().step(-1n)).toThrow(refusal("INVALID_ARGUMENT", "from 0 up"));
    expect(() => createUniverse().restore(createUniverse().snapshot())).toThrow(
      refusal("INVALID_ARGUMENT"),
    );
  });

  test.each([":P10,10", ":P10,0"])("cells beyond the edge of %s", (bounds) => {
    const universe = createUniverse(glider, { rule: `Life${bounds}` });
    expect(() => universe.set(5, 0, true)).toThrow(refusal("INVALID_ARGUMENT", "from -5 to 4"));
    expect(() => universe.place(glider, { x: 3 })).toThrow(
      refusal("INVALID_ARGUMENT", "does not fit"),
    );
    expect([universe.get(5, 0), universe.population]).toEqual([false, 5n]);
  });

  test("what lies past a limit", () => {
    const calls = [
      () => createUniverse(glider, { memoryLimit: 2 ** 31 + 1 }),
      () => createUniverse(glider, { rule: "B0/S:T100000,100000" }),
      () => createUniverse().set(2n ** 1100n, 0, true),
      () => createUniverse().place(glider, { x: 2n ** 1100n }),
    ];
    for (const call of calls) expect(call).toThrow(refusal("LIMIT_EXCEEDED"));
  });
});
