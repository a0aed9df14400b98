import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { checkout, publishedPackages, run } from "../../scripts/workspace.js";
import { allResults, consumerProgram } from "../consumer.ts";
import { installPacked, scratchFolder, writeFiles } from "../scratch.ts";

const project = scratchFolder();
const node = (...args) => JSON.parse(run(project, "node", args));

beforeAll(() => {
  installPacked(project);
  const typed = `${consumerProgram()}\n// @ts-expect-error A misspelt weapon does not compile.\nplay("rok", "paper");\n`;
  writeFiles(project, {
    "imports.mjs": `${consumerProgram()}console.log(report);`,
    "requires.cjs": `${consumerProgram({ commonJs: true })}console.log(report);`,
    "worker.cjs": 'new (require("node:worker_threads").Worker)("./imports.mjs");',
    "typed.mts": typed,
    "typed.cts": typed,
    "typed.ts": typed,
  });
});

test("the engines work by import", () => {
  expect(node("imports.mjs")).toEqual(allResults());
});

test("the engines work by require, where Node cannot require an ES module", () => {
  expect(node("--no-experimental-require-module", "requires.cjs")).toEqual(allResults());
});

test("the engines work in a worker thread", () => {
  expect(node("worker.cjs")).toEqual(allResults());
});

test("the engines work without WebAssembly", () => {
  writeFiles(project, { "no-wasm.cjs": "delete globalThis.WebAssembly;" });
  expect(node("--require", "./no-wasm.cjs", "imports.mjs")).toEqual(allResults("js"));
});

test.each([
  ["node16", "node16", ["typed.mts", "typed.cts"]],
  ["bundler", "esnext", ["typed.ts"]],
])("the types hold under %s resolution", (resolution, module, files) => {
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  // With neither the DOM's types nor Node's, since a consumer may have either.
  const options = [
    "--strict",
    "--noEmit",
    "--lib",
    "es2022",
    "--module",
    module,
    "--moduleResolution",
    resolution,
  ];
  expect(run(project, "node", [tsc, ...options, ...files])).toBe("");
});

test("the viewer loads on a server, by import and by require", () => {
  const program = `import("@parlour/life-viewer").then((imported) => console.log(JSON.stringify(
    [imported, require("@parlour/life-viewer")].map((each) => typeof each.LifeViewerElement))))`;
  expect(node("--no-experimental-require-module", "-e", program)).toEqual(["function", "function"]);
});

test("the viewer's tag and events have types", () => {
  writeFiles(project, {
    "viewer.mts": `import "@parlour/life-viewer";
      const viewer = document.createElement("life-viewer");
      const counts: bigint[] = [viewer.generation, viewer.pattern.population];
      viewer.addEventListener("error", ({ message }) => message.length);
      // @ts-expect-error A step is counted.
      viewer.step("4");`,
  });
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  const options = ["--strict", "--noEmit", "--lib", "es2022", "--module", "node16"];
  expect(run(project, "node", [tsc, ...options, "viewer.mts"])).toBe("");
});

test("the command works", () => {
  writeFiles(project, { "r.rle": "b2o$2o$bo!" });
  const parlour = (...args) =>
    JSON.parse(run(project, "node_modules/.bin/parlour", [...args, "--json"]));
  expect(parlour("life", "run", "r.rle", "--generations", "1103").population).toBe("116");
  expect(parlour("bowling", "score", "X X X X X X X X X XXX").games[0].score).toBe(300);
  expect(parlour("racer", "odds", "optimal", "normal").wins[0]).toBeCloseTo(0.860996, 6);
  expect(parlour("rpsls", "paper", "scissors").winner).toBe("Player 2");
});

test.each(publishedPackages().map(({ name }) => name))(
  "%s carries its manual and licence",
  (name) => {
    const files = readdirSync(join(project, "node_modules", name));
    expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE", "dist"]));
    expect(files).not.toContain("src");
  },
);
