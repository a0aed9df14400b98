import { execFileSync } from "node:child_process";
import { createUniverse, describeRule, formatPattern, parsePattern } from "@parlour/life";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cellAt, fitted, panned, shows, windowOf, zoomed } from "../src/games/life/board/camera.ts";
import { framed, needsRefit } from "../src/games/life/board/framing.ts";
import { packCells, unpackCells } from "../src/games/life/engine/cells.ts";
import { Session } from "../src/games/life/engine/session.ts";
import { clipped } from "../src/games/life/engine/surface.ts";
import { World } from "../src/games/life/engine/world.ts";
import { parseCount, shortCount } from "../src/games/life/game/counts.ts";
import { withSample } from "../src/games/life/game/trend.ts";
import { gallery } from "../src/games/life/setup/gallery.ts";
import { snippetFor } from "../src/games/life/snippet.ts";
import { lifeCodec, newGame } from "../src/games/life/stored-game.ts";

const start = { soup: { width: 20, height: 12, density: "normal", seed: 1 } };
const game = newGame({ title: "Soup", start, speed: 10 });
const how = { signal: new AbortController().signal };
const textOf = (world) => formatPattern(world.universe.toPattern());

async function play(world, moves) {
  for (const move of moves) {
    if (typeof move === "number") await world.advance(BigInt(move), how);
    else if (move === "reset") world.undoably(() => world.reset());
    else if (move === "undo") world.undo();
    else if (move === "checkpoint") await world.checkpoint();
    else world.undoably(() => world.change(move));
  }
  return { ...game, ...world.journal, generation: String(world.universe.generation) };
}

describe("a stored game", () => {
  const near = fc.integer({ min: -3, max: 3 }).map(String);
  const places = fc.array(fc.tuple(near, near), { minLength: 1, maxLength: 4 });
  const move = fc.oneof(
    fc.nat(5),
    places.map((plant) => ({ plant })),
    places.map((erase) => ({ erase })),
    fc.constantFrom("undo", "reset", "checkpoint", { clear: true }),
    fc.constantFrom("B36/S23", "345/2/4:T200,200", "B3/S23:P200,200").map((rule) => ({ rule })),
  );

  it("opens with the same cells, whatever was done to them", () =>
    fc.assert(
      fc.asyncProperty(fc.array(move, { maxLength: 12, size: "max" }), async (moves) => {
        const world = await World.open(game);
        const stored = lifeCodec.deserialize(lifeCodec.serialize(await play(world, moves)));
        const opened = await World.open(stored);
        await opened.replay(stored, BigInt(stored.generation), how);
        expect(textOf(opened)).toBe(textOf(world));
      }),
    ));

  it("is stored again if it was changed while it caught up", async () => {
    const session = new Session(await World.open(game), () => undefined);
    await Promise.all([session.replay(game, 5n), session.setRule("B36/S23")]);
    const { journal } = session.frame({ x: 0n, y: 0n, width: 1, height: 1, level: 0 });
    expect(journal.actions).toEqual([{ at: "5", rule: "B36/S23:T20,12" }]);
  });

  it("is made again by the code that is shown beside it", async () => {
    const world = await World.open(game);
    const row = ["0", "1", "2", "3", "4"].map((x) => [x, "0"]);
    const moves = [
      3,
      { clear: true },
      { plant: row },
      2,
      { rule: "B36/S23" },
      { erase: [row[0]] },
      2,
    ];
    const code = snippetFor(await play(world, moves));
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input: code });
    expect(world.universe.population).toBeGreaterThan(0n);
    expect(String(printed)).toBe(`4n ${world.universe.population}n\n`);
  });

  it("keeps a file's comments as text in that code", () => {
    const text = "#N `${process.exit(1)}` \\\nbo$2bo$3o!";
    const input = snippetFor({ ...game, start: { text } });
    expect(String(execFileSync(process.execPath, ["--input-type=module"], { input }))).toBe(
      "0n 5n\n",
    );
  });

  it.each([
    [{ version: 2 }, "newer version"],
    [{ game: "racer" }, "not a game of Life"],
    [{ start: { soup: { ...start.soup, width: 1e6 } } }, '"start" is damaged'],
    [{ start: { text: "2o?!" } }, /line 1/i],
    [{ actions: [{ at: "0", plant: [[1, 2]] }] }, '"actions" is damaged'],
    [{ actions: [{ at: "0", rule: "WireWorld" }] }, "WireWorld"],
    [{ generation: "1e9" }, '"generation" is damaged'],
    [{ power: 4000 }, '"power" is damaged'],
  ])("is refused with %j", (damage, reason) => {
    const text = JSON.stringify({ ...JSON.parse(lifeCodec.serialize(game)), ...damage });
    expect(() => lifeCodec.deserialize(text)).toThrow(reason);
  });

  it("holds a pattern of billions of cells in a few kilobytes", async () => {
    const gun = createUniverse(parsePattern(gallery[0].rle));
    gun.step(1e12);
    const pattern = gun.toPattern();
    const cells = await packCells(pattern);
    expect(JSON.stringify(cells).length).toBeLessThan(10_000);
    const { population, bounds, generation } = pattern;
    expect(await unpackCells(cells)).toMatchObject({ population, bounds, generation });
  });
});

describe("the camera", () => {
  const canvas = { width: 800, height: 500 };
  const far = 2n ** 90n;
  const camera = fitted({ x: far, y: -far, width: 3n, height: 3n }, canvas, 1, 10);

  it("tells cells apart beyond the reach of numbers", () => {
    expect(cellAt(camera, { x: 0, y: 0 })).toEqual([far + 1n, -far + 1n]);
    expect(cellAt(panned(camera, { x: 10, y: -20 }), { x: 0, y: 0 })).toEqual([
      far + 2n,
      -far - 1n,
    ]);
  });

  it("zooms about the pointer", () => {
    const point = { x: 123, y: -77 };
    expect(cellAt(zoomed(camera, 1 / 37, point), point)).toEqual(cellAt(camera, point));
  });

  it("follows a leap and a collapse, but not gliders that creep out of legible range", () => {
    const square = (side) => ({ area: { x: 0n, y: 0n, width: side, height: side }, isGrid: false });
    const view = framed(square(170n), canvas, 1);
    const moves = (before, now) => needsRefit(view, canvas, 1, square(before), square(now));
    expect([moves(170n, 171n), moves(300n, 301n)]).toEqual([false, false]);
    expect([moves(170n, 9000n), moves(170n, 3n)]).toEqual([true, true]);
  });

  it("fits any area, and draws it with about a dot a pixel", () => {
    const side = fc.bigInt({ min: 1n, max: 2n ** 200n });
    fc.assert(
      fc.property(side, side, (width, height) => {
        const area = { x: -far, y: far, width, height };
        const fit = fitted(area, canvas, 0.9);
        expect(shows(fit, canvas, area)).toBe(true);
        expect(windowOf(fit, canvas, 1).width).toBeLessThan(canvas.width * 1.5);
      }),
    );
  });
});

it("keeps a history of bounded length, with its ends, and forgets an undone future", () => {
  let trend = [];
  const add = (generation) => (trend = withSample(trend, { generation, population: 1n }));
  for (let generation = 0n; generation <= 3000n; generation++) add(generation);
  expect(trend.length).toBeGreaterThan(100);
  expect(trend.length).toBeLessThan(203);
  expect([trend[0].generation, trend.at(-1).generation]).toEqual([0n, 3000n]);
  expect(add(5n).map(({ generation }) => generation)).toEqual([0n, 5n]);
});

it("reads and writes large counts", () => {
  expect(["1,000", " 1e23", "2^64"].map(parseCount)).toEqual([1000n, 10n ** 23n, 2n ** 64n]);
  expect(["0", "1,5", "-3", "1e999", ""].map(parseCount)).toEqual(Array(5).fill(undefined));
  expect([1103n, 2n ** 40n].map(shortCount)).toEqual(["1,103", "1.09 × 10¹²"]);
});

it("draws only the dots that touch a grid", () => {
  const { grid } = describeRule("B3/S23:T10,0");
  const window = { x: -40n, y: 8n, width: 30, height: 7, level: 2 };
  expect(clipped(window, grid)).toEqual({ ...window, x: -8n, width: 4 });
});
