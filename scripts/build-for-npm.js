// `npm install git+<url>` runs this to build the `parlour` command. pnpm runs it on every install
// too, where there is nothing to do.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { isUnderNpm, pnpmCommand } from "./workspace.js";

if (isUnderNpm) {
  // npm has laid node_modules out its own way, without the workspace's packages.
  rmSync("node_modules", { recursive: true, force: true });
  execSync(`${pnpmCommand()} run build --filter=@parlour/cli`, {
    stdio: "inherit",
    // Under `npm install --global`, npx would otherwise fetch pnpm to where it does not look.
    env: { ...process.env, npm_config_global: "false", npm_config_location: "project" },
  });
}
