import { Then, When } from "quickpickle";
import { expect } from "vitest";
import { analyze, formatPattern, parsePattern } from "../src/index.ts";

const lines = (text) => text.replaceAll("⏎", "\n");

When("I open the file {string}", (world, text) => {
  world.data.open = () => parsePattern(lines(text));
});

Then("the pattern's cells are {string}", ({ data }, cells) => {
  expect([...data.open().cells()].join(" ")).toBe(cells);
});

Then("the pattern's rule is {string}", ({ data }, rule) => {
  expect(data.open().rule).toBe(rule);
});

Then("the pattern is at generation {int}", ({ data }, generation) => {
  expect(data.open().generation).toBe(BigInt(generation));
});

Then("the file is refused as {word}, with {string} in the message", ({ data }, code, words) => {
  expect(data.open).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

Then("as {word} it is {string}", ({ data }, format, text) => {
  expect(formatPattern(data.open(), format)).toBe(lines(text));
});

Then(
  "analysis finds a {word} of period {int} that moves by {int}, {int}",
  ({ data }, kind, period, dx, dy) => {
    expect(analyze(data.open())).toMatchObject({ kind, period, dx, dy });
  },
);

Then("analysis names it {string}, with the apgcode {string}", ({ data }, name, apgcode) => {
  expect(analyze(data.open())).toMatchObject({ name, apgcode });
});

Then(
  "analysis finds that it {word} at generation {int} with {int} cells",
  ({ data }, kind, generation, population) => {
    expect(analyze(data.open())).toMatchObject({ kind, generation, population });
  },
);

Then(
  "analysis gives up when its budget of {int} generations is spent",
  ({ data }, maxGenerations) => {
    expect(analyze(data.open(), { maxGenerations })).toMatchObject({
      kind: "unknown",
      generation: maxGenerations,
    });
  },
);
