import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "../../scripts/workspace.js";
import { scratchFolder } from "../scratch.ts";

const cwd = scratchFolder();
const main = join(checkout, "apps/cli/dist/main.js");

function shell(script) {
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, PARALLEL_HOME: cwd };
  return spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
}

test("the manual's search under GNU parallel, with a job killed and resumed, equals one run", () => {
  expect(shell("parallel --version").stdout, "Install GNU parallel").toContain("GNU parallel");
  const page = readFileSync(join(checkout, "docs/life/search.md"), "utf8");
  // Six small ranges, and ":" is parallel's name for this machine without ssh.
  const script = /```sh\n([^]*?)```/
    .exec(page)[1]
    .replace("99999999", "2999")
    .replaceAll("1000000", "500")
    .replace("--jobs 1", "--jobs 2");
  writeFileSync(join(cwd, "hosts.txt"), ":\n");
  writeFileSync(
    join(cwd, "parlour"),
    `#!/bin/sh
echo "$*" >> calls
case "$*" in *"--from 1000 "*) mkdir killed 2>/dev/null && exec timeout -s KILL 0.5 "${process.execPath}" "${main}" "$@" --count 1e9;; esac
exec "${process.execPath}" "${main}" "$@"
`,
    { mode: 0o755 },
  );

  expect(shell(script).stderr).toContain("parts/1000.out");
  const resumed = shell(script).stdout;
  expect(readFileSync(join(cwd, "calls"), "utf8").match(/search/g)).toHaveLength(7);
  expect(JSON.parse(resumed).soups).toBe(3000);
  expect(resumed).toBe(shell("parlour life search --seed our-club --count 3000 --json").stdout);
});
