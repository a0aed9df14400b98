// `npm install git+<url>` runs this to build the `parlour` command. pnpm runs it on every install
// too, where there is nothing to do.
import { execSync } from "node:child_process";
import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { isUnderNpm, pnpmCommand } from "./workspace.js";

const locally = {
  stdio: "inherit",
  // With --global, npx would otherwise fetch pnpm to where it does not look.
  env: { ...process.env, npm_config_global: "false", npm_config_location: "project" },
};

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
  // The link took the place of the dependencies that npm had already unpacked there.
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(place, "package.json"), JSON.stringify({ dependencies }));
  execSync("npm install --prefix . --no-package-lock --no-audit", { ...locally, cwd: place });
}

if (isUnderNpm) {
  // npm has laid node_modules out its own way, without the workspace's packages.
  rmSync("node_modules", { recursive: true, force: true });
  execSync(`${pnpmCommand()} run build --filter=@parlour/cli`, locally);
  unlinkTemporaryClone();
}
