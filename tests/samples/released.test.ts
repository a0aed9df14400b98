import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCommands, runSample, typeErrors, typeScriptSamples } from "./samples.ts";
import { commandsAndFlags, exportedNames } from "./surface.ts";

// Each release leaves a folder of what it offered. Its routes are visited by the browser tests.
const fixtures = join(import.meta.dirname, "../fixtures");
const surface = new Set([...exportedNames(), ...commandsAndFlags()]);

describe.each(readdirSync(fixtures))("%s", (release) => {
  const read = (file) => readFileSync(join(fixtures, release, file), "utf8");
  const page = { path: release, text: read("samples.md") };
  const samples = typeScriptSamples(page);

  test("its entry points, exports, members, error codes, commands and flags are all here", () => {
    const released = read("surface.txt").trim().split("\n");
    expect(released.filter((name) => !surface.has(name))).toEqual([]);
  });

  test("its samples still compile", () => {
    expect(typeErrors(samples)).toBe("");
  });

  test.each(samples)("$place gives its results", (sample) => {
    const { status, stderr } = runSample(sample, { mayBeAccepted: true });
    expect(status, stderr).toBe(0);
  });

  test("its commands are still right calls, and their JSON has lost nothing", () => {
    for (const { command, status, stdout, shown, pattern, printed } of runCommands(page)) {
      expect.soft([0, 1], command).toContain(status);
      if (!command.includes("--json")) continue;
      if (shown.includes("…")) expect.soft(printed, command).toMatch(pattern);
      else expect.soft(JSON.parse(stdout), command).toMatchObject(JSON.parse(shown));
    }
  });
});
