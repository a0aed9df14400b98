import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "../../scripts/workspace.js";
import { scratchFolder, writeFiles } from "../scratch.ts";

const scratch = scratchFolder();

/** Runs the test command on a made-up machine, where turbo only reports and downloads fail. */
function checkOn(name, { programs = [], env = {} }) {
  const machine = join(scratch, name);
  const playwright = "apps/demo/node_modules/@playwright/test";
  mkdirSync(join(machine, "bin"), { recursive: true });
  cpSync(join(checkout, "scripts"), join(machine, "scripts"), { recursive: true });
  writeFiles(machine, {
    "scripts/package.json": '{ "type": "module" }',
    "scripts/turbo.js": "console.log(process.argv[2], process.env.CHROMIUM_PATH);",
    [`${playwright}/index.js`]: 'exports.chromium = { executablePath: () => "absent" };',
    [`${playwright}/cli.js`]: 'console.log("download"); process.exit(1);',
  });
  for (const program of programs) {
    writeFiles(machine, { [`bin/${program}`]: "#!/bin/sh\n" });
    chmodSync(join(machine, "bin", program), 0o755);
  }
  const result = spawnSync(process.execPath, ["scripts/check.js"], {
    cwd: machine,
    env: { PATH: join(machine, "bin"), ...env },
    encoding: "utf8",
  });
  return { ...result, machine };
}

test("a browser on PATH is used, and nothing is downloaded", () => {
  const { status, stdout, machine } = checkOn("has-one", { programs: ["google-chrome"] });
  expect(stdout).toContain(`test:browser ${join(machine, "bin/google-chrome")}`);
  expect(stdout).not.toContain("download");
  expect(status).toBe(0);
});

test.each([
  ["at home", {}, 0],
  ["in CI", { CI: "true" }, 1],
])("with no browser to be had %s, the rest runs and the skip is explained", (name, env, exit) => {
  const { status, stdout, stderr } = checkOn(name, { env });
  expect(stdout).toMatch(/download\nlint .*\ntest:install .*\n$/);
  expect(stderr).toMatch(/Skipped the browser tests[^]*CHROMIUM_PATH/);
  expect(status).toBe(exit);
});
