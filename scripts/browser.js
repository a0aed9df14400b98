import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const BROWSER_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const SYSTEM_INSTALLS = {
  "apt-get": "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium",
  dnf: "dnf install -y chromium",
  apk: "apk add chromium",
  pacman: "pacman -S --noconfirm chromium",
};

function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find(existsSync);
}

const installedBrowser = () => BROWSER_NAMES.map(onPath).find(Boolean);

function playwrightsBrowser() {
  const require = createRequire(new URL("../apps/demo/", import.meta.url));
  const path = require("@playwright/test").chromium.executablePath();
  if (!existsSync(path)) {
    const cli = require.resolve("@playwright/test/cli");
    spawnSync(process.execPath, [cli, "install", "chromium", "--no-shell"], { stdio: "inherit" });
  }
  // On a bare Linux the download can lack the libraries that it needs.
  const starts = () => process.platform !== "linux" || spawnSync(path, ["--version"]).status === 0;
  return existsSync(path) && starts() ? path : undefined;
}

function systemsBrowser() {
  const manager = Object.keys(SYSTEM_INSTALLS).find(onPath);
  if (process.getuid?.() !== 0 || !manager) return undefined;
  spawnSync(SYSTEM_INSTALLS[manager], { shell: true, stdio: "inherit" });
  return installedBrowser();
}

/** The path of a Chrome or Chromium, installed if need be; undefined when none is to be had. */
export function obtainBrowser() {
  return (
    process.env.CHROMIUM_PATH || (installedBrowser() ?? playwrightsBrowser() ?? systemsBrowser())
  );
}
