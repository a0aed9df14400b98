// `npm install git+<url>` runs this to build the `parlour` command. pnpm runs it on every install
// too, where there is nothing to do.
import { execSync } from "node:child_process";
import { lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { isUnderNpm, pnpmCommand } from "./workspace.js";

// With --global, npm links the package's place to its temporary clone, unpacks through that link
// and deletes the clone, which leaves a command that cannot run. A real folder there prevents it.
function unlinkTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !basename(process.cwd()).startsWith("git-clone")) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/parlour");
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (isUnderNpm) {
  // npm has laid node_modules out its own way, without the workspace's packages.
  rmSync("node_modules", { recursive: true, force: true });
  execSync(`${pnpmCommand()} run build --filter=@parlour/cli`, {
    stdio: "inherit",
    // With --global, npx would otherwise fetch pnpm to where it does not look.
    env: { ...process.env, npm_config_global: "false", npm_config_location: "project" },
  });
  unlinkTemporaryClone();
}
