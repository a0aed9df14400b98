// Every check of the project: what `npm test` runs. Arguments go on to turbo.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { obtainBrowser } from "./browser.js";

const turboScript = fileURLToPath(new URL("turbo.js", import.meta.url));

function turbo(args, env = {}) {
  const { status } = spawnSync(process.execPath, [turboScript, ...args, ...process.argv.slice(2)], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

const browser = obtainBrowser();
if (browser && !existsSync(browser)) {
  console.error(`CHROMIUM_PATH is ${browser}, and there is no such file.`);
  process.exit(1);
}

turbo(["lint", "typecheck", "knip", "docs:api", "test", "test:package"]);
// The rest keep every core busy by themselves.
turbo(["test:install", "--concurrency=1"]);
if (browser) {
  turbo(["test:browser", "--concurrency=1"], { CHROMIUM_PATH: browser });
} else {
  console.error(
    "Skipped the browser tests (apps/demo/e2e and tests/browser): no browser could be found or " +
      "installed.\nInstall Chrome or Chromium, then put it on PATH or set CHROMIUM_PATH to it.",
  );
  if (process.env.CI === "true") process.exit(1);
}
