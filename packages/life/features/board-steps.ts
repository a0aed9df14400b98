import { Given, Then, When } from "quickpickle";
import { expect } from "vitest";
import { createBoard, describeRule, parsePattern } from "../src/index.ts";
import { liveCells } from "../tests/board-cells.ts";

Given("the board's rule is {string}", ({ data }, rule) => {
  data.rule = rule;
});

Given(
  "a(n) {int} × {int} board with {string} at {int}, {int}",
  ({ data }, width, height, cells, x, y) => {
    data.boards = ["simd", "js"].map((backend) =>
      createBoard({ width, height, rule: data.rule, backend }),
    );
    for (const board of data.boards) board.place(parsePattern(cells), { x, y });
  },
);

When("the board runs {int} generation(s)", ({ data }, generations) => {
  for (const board of data.boards) board.step(generations);
});

When("the board is filled at the density {string}", ({ data }, density) => {
  for (const board of data.boards) board.randomize({ density });
});

Then("the board's cell {int}, {int} is {word}", ({ data }, x, y, state) => {
  for (const board of data.boards) expect(board.state(x, y)).toBe(state);
});

Then("the board has {int} cells", ({ data }, population) => {
  for (const board of data.boards) expect(board.population).toBe(population);
});

Then("the board does not have {int} cells", ({ data }, population) => {
  for (const board of data.boards) expect(board.population).not.toBe(population);
});

Then("the board holds only {string} at {int}, {int}", ({ data }, cells, left, top) => {
  const expected = [...parsePattern(cells).cells()].map(([x, y]) => [left + x, top + y]);
  for (const board of data.boards) expect(liveCells(board)).toEqual(expected);
});

Then("the board repeats after {int} generation(s)", ({ data }, period) => {
  for (const board of data.boards) {
    const before = liveCells(board);
    board.step(period);
    expect(liveCells(board)).toEqual(before);
  }
});

Then("the rule {string} is spelled {string}", (_, written, canonical) => {
  expect(describeRule(written)).toMatchObject({ rule: canonical, grid: undefined });
});

Then(
  "the rule {string} names a grid of {int} × {int} whose edges are {string}",
  (_, written, width, height, edges) => {
    expect(describeRule(written).grid).toMatchObject({ width, height, edges });
  },
);

Then("the rule {string} is refused as {word}, for {string}", (_, written, code, reason) => {
  const read = () => describeRule(written);
  expect(read).toThrow(expect.objectContaining({ code }));
  expect(read).toThrow(reason);
  expect(read).toThrow(written);
});
