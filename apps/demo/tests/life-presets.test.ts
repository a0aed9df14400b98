import { analyze, createUniverse, evolve, parsePattern, withRule } from "@parlour/life";
import { describe, expect, it } from "vitest";
import { discoveries } from "../src/games/life/setup/discoveries.ts";
import { sceneOf, thumbnailOf } from "../src/games/life/setup/preset.ts";
import { gallery } from "../src/games/life/setup/gallery.ts";

const presets = [...discoveries, ...gallery];
const sceneNamed = (name) => sceneOf(presets.find((preset) => preset.name === name));
const patternNamed = (name) => parsePattern(sceneNamed(name).start.text);

function after(name, generations) {
  const universe = createUniverse(patternNamed(name));
  universe.step(generations);
  return universe;
}

/** The names of a universe's objects, taking cells that touch as one object. */
function objectsIn(universe) {
  let groups = [];
  for (const cell of universe.toPattern().cells()) {
    const touches = (group) => group.some(([x, y]) => Math.hypot(x - cell[0], y - cell[1]) < 1.5);
    groups = [
      ...groups.filter((group) => !touches(group)),
      [cell, ...groups.filter(touches).flat()],
    ];
  }
  return groups.map((group) => {
    const lines = group.map((cell) => cell.join(" "));
    return analyze(parsePattern(["#Life 1.06", ...lines].join("\n"))).name;
  });
}

describe("the Discoveries", () => {
  it.each([
    ["One cell too many", "block", "dies", 4, []],
    ["One hive makes four", "beehive", "settles", 17, Array(4).fill("beehive")],
    ["Traffic lights", "blinker", "settles", 9, Array(4).fill("blinker")],
  ])("%s is a %s and one cell, and %s at generation %i", (name, object, kind, generation, left) => {
    const { mark, note } = sceneNamed(name);
    const plain = after(name, 0);
    plain.set(BigInt(mark[0]), BigInt(mark[1]), false);
    expect(objectsIn(plain)).toEqual([object]);
    expect(analyze(patternNamed(name))).toMatchObject({ kind, generation });
    expect(objectsIn(after(name, generation))).toEqual(left);
    expect(note).toMatch(new RegExp(`generation\\s${generation}\\.`));
  });

  it("walks the glider down and to the right", () => {
    const glider = { name: "glider", period: 4, dx: 1, dy: 1 };
    expect(analyze(patternNamed("The glider"))).toMatchObject(glider);
  });
});

describe("the gallery's captions", () => {
  it.each([
    ["Pulsar", { kind: "oscillator", period: 3 }],
    ["Kok’s galaxy", { kind: "oscillator", period: 8 }],
    ["Pentadecathlon", { kind: "oscillator", period: 15 }],
    ["Lightweight spaceship", { kind: "spaceship", period: 4, dx: 2, dy: 0 }],
    ["Copperhead", { kind: "spaceship", period: 10, dx: 0, dy: -1 }],
    ["Weekender", { kind: "spaceship", period: 7, dx: 0, dy: -2 }],
    ["R-pentomino", { kind: "settles", generation: 1103 }],
    ["Acorn", { kind: "settles", generation: 5206, population: 633 }],
    ["Diehard", { kind: "dies", generation: 130 }],
  ])("are true of %s", (name, facts) => {
    expect(analyze(patternNamed(name))).toMatchObject(facts);
  });

  it.each([
    ["Gosper’s glider gun", 30],
    ["Simkin’s glider gun", 120],
  ])("%s adds a glider every %i generations", (name, period) => {
    expect(after(name, period * 101).population - after(name, period).population).toBe(500n);
  });

  it.each([
    ["Puffer train", 1e6, 100_000n],
    ["Switch engine seed", 1e6, 10_000n],
    ["Brian’s Brain", 100, 400n],
    ["Maze", 500, 3000n],
  ])("%s grows", (name, generations, least) => {
    expect(after(name, generations).population).toBeGreaterThan(least);
  });

  it("doubles the replicator in 12 generations, which Conway's rule does not", () => {
    expect(after("Replicator", 12).population).toBe(24n);
    const plain = createUniverse(withRule(patternNamed("Replicator"), "Life"));
    plain.step(12);
    expect(plain.population).not.toBe(24n);
  });
});

it.each(presets)("$name has a picture with cells in it", (preset) => {
  const { pattern, steps = 0 } = thumbnailOf(preset);
  expect(evolve(pattern, steps).population).toBeGreaterThan(0n);
});
