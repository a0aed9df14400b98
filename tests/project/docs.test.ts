import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  chmodSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { checkout, run } from "../../scripts/workspace.js";
import { codeBlocks, consoleSteps, tidy, withAssertions } from "./samples.ts";

// Inside this package, so that samples find the built engines by name.
const scratch = join(checkout, "tests/temp/docs");
const pages = run(checkout, "git", [
  "ls-files",
  "--cached",
  "--others",
  "--exclude-standard",
  "*.md",
])
  .split("\n")
  .filter((path) => path && !path.endsWith(".api.md") && existsSync(join(checkout, path)))
  .map((path) => ({ path, text: readFileSync(join(checkout, path), "utf8") }));
const samples = pages.flatMap(({ path, text }) =>
  codeBlocks(text, "ts").map(({ line, code }) => ({
    place: `${path}:${line}`,
    file: join(scratch, `${path.replaceAll("/", "_")}_${line}.mts`),
    code,
  })),
);

function runSample(file, code) {
  const script = file.replace(/\.mts$/, ".mjs");
  writeFileSync(script, withAssertions(code));
  return spawnSync(process.execPath, [script], {
    cwd: scratch,
    encoding: "utf8",
    timeout: 120_000,
  });
}

beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(join(scratch, "bin"), { recursive: true });
  const main = join(checkout, "apps/cli/dist/main.js");
  chmodSync(main, 0o755);
  symlinkSync(main, join(scratch, "bin/parlour"));
  for (const { file, code } of samples) writeFileSync(file, code);
});

describe("TypeScript samples", () => {
  test("type-check against the built packages", () => {
    const program = ts.createProgram(
      samples.map(({ file }) => file),
      {
        strict: true,
        noEmit: true,
        module: ts.ModuleKind.Node16,
        target: ts.ScriptTarget.ES2023,
        types: ["node"],
        skipLibCheck: true,
      },
    );
    const host = {
      getCanonicalFileName: String,
      getCurrentDirectory: () => scratch,
      getNewLine: () => "\n",
    };
    expect(samples.length).toBeGreaterThan(0);
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  });

  test.each(samples.map((sample) => [sample.place, sample]))(
    "%s gives what it says",
    (_, { file, code }) => {
      const { status, stderr } = runSample(file, code);
      expect(status, stderr).toBe(0);
    },
  );

  test.each(["1 + 1; // => 3", "1 + 1; // throws GAME_OVER"])(
    "the false claim %s fails",
    (code) => {
      expect(runSample(join(scratch, "false.mts"), code).stderr).toContain("AssertionError");
    },
  );
});

test.each(
  pages.filter(({ text }) => text.includes("```console")).map(({ path, text }) => [path, text]),
)("the commands in %s print what it shows", (path, text) => {
  const cwd = join(scratch, path.replaceAll("/", "_"));
  const env = { ...process.env, PATH: join(scratch, "bin") + delimiter + process.env.PATH };
  mkdirSync(cwd);
  for (const { command, shown, pattern } of codeBlocks(text, "console").flatMap(({ code }) =>
    consoleSteps(code),
  )) {
    const { stdout, stderr } = spawnSync("bash", ["-c", command], {
      cwd,
      env,
      encoding: "utf8",
      timeout: 120_000,
    });
    const printed = tidy(stdout + stderr);
    expect.soft(pattern.test(printed) ? shown : printed, command).toBe(shown);
  }
});

test("every link between pages leads somewhere", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/```[^]*?```|`.*?`/g, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(checkout, dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  expect(broken).toEqual([]);
});
