// Builds a package before it is packed. `changeset publish` packs several at once, and the CLI's
// build includes the engines', so builds take turns; turbo then leaves a finished one untouched.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import lockfile from "proper-lockfile";

mkdirSync(".turbo", { recursive: true });
await lockfile.lock(".turbo/pack", {
  realpath: false,
  retries: { retries: 1200, factor: 1, minTimeout: 500 },
});
const args = [
  "scripts/turbo.js",
  "build",
  `--filter=${process.argv[2]}`,
  "--output-logs=errors-only",
];
// Standard output is left to `pnpm pack --json`.
const build = spawn(process.execPath, args, { stdio: ["ignore", process.stderr, process.stderr] });
[process.exitCode] = await once(build, "exit");
