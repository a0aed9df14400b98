/** `pnpm bench [name] [arguments]` runs `bench/<name>.bench.ts`, or with no name all of them. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const ENDING = ".bench.ts";
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const args = process.argv.slice(2);
const name = args[0]?.startsWith("-") ? undefined : args.shift();

if (name !== undefined && !known.includes(name)) {
  console.error(`There is no benchmark "${name}": use ${known.join(", ")}`);
  process.exit(2);
}
for (const each of name === undefined ? known : [name]) {
  console.log(`## ${each}\n`);
  // Each gets a fresh process, so that none inherits another's heap or compiled code.
  const file = join(import.meta.dirname, each + ENDING);
  const { status } = spawnSync(
    process.execPath,
    ["--expose-gc", "--import", "tsx", file, ...args],
    {
      stdio: "inherit",
    },
  );
  if (status !== 0) process.exitCode = 1;
}
