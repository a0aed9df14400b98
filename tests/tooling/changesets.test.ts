import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { checkout, run, scratchClone } from "../../scripts/workspace.js";
import { scratchFolder, writeFiles } from "../scratch.ts";

const clone = scratchFolder();

function lackingChangesets(files) {
  writeFiles(clone, files);
  const script = join(checkout, "scripts/check-changesets.js");
  const { status, stderr } = spawnSync(process.execPath, [script, "main"], {
    cwd: clone,
    encoding: "utf8",
  });
  const names = stderr.match(/^@parlour\/[\w-]+/gm) ?? [];
  expect(status, stderr).toBe(names.length > 0 ? 1 : 0);
  return names;
}

beforeAll(() => scratchClone(clone));
beforeEach(() => void run(clone, "git", ["clean", "--force", "-d"]));

test("a change to one engine asks for that engine's changeset", () => {
  expect(lackingChangesets({ "packages/racer/src/new.ts": "" })).toEqual(["@parlour/racer"]);
});

test("a change to kit asks for one for each engine that has none", () => {
  const files = {
    "packages/kit/src/new.ts": "",
    ".changeset/new.md": '---\n"@parlour/life": patch\n---\n\nAs in "@parlour/racer".\n',
  };
  expect(lackingChangesets(files)).toEqual([
    "@parlour/bowling",
    "@parlour/racer",
    "@parlour/rpsls",
  ]);
});

test("tests and the demo need none", () => {
  expect(
    lackingChangesets({ "packages/life/tests/new.ts": "", "apps/demo/src/new.ts": "" }),
  ).toEqual([]);
});
