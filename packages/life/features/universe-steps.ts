import { Given, Then, When } from "quickpickle";
import { expect } from "vitest";
import { createUniverse, parsePattern } from "../src/index.ts";
import { statesOf } from "../tests/pattern-cells.ts";

const atOrigin = (rle, rule) =>
  parsePattern(`#CXRLE Pos=0,0\nx = 0, y = 0, rule = ${rule}\n${rle}`);

Given("a universe with {string} under {string}", ({ data }, rle, rule) => {
  data.universe = createUniverse(atOrigin(rle, rule));
});

When("{string} is placed in the universe at {int}, {int}", ({ data }, rle, x, y) => {
  data.universe.place(parsePattern(rle), { x, y });
});

When("the universe jumps {int} generations", ({ data }, generations) => {
  data.universe.step(generations);
});

Then("the universe has {int} cells", ({ data }, cells) => {
  expect(data.universe.population).toBe(BigInt(cells));
});

Then("the universe holds {string}, moved by {int}, {int}", ({ data }, rle, dx, dy) => {
  const cells = statesOf(atOrigin(rle, data.universe.rule));
  expect(statesOf(data.universe.toPattern())).toEqual(
    cells.map(([x, y, state]) => [x + dx, y + dy, state]),
  );
});
