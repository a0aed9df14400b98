// Finds the browser for the slow tests. Run by itself, it fails at once if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const HOW_TO_GET_ONE = `The slow tests need Chrome or Chromium, on PATH or named by CHROMIUM_PATH:
  Debian    sudo apt-get install chromium
  Fedora    sudo dnf install chromium
  macOS     export CHROMIUM_PATH="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  No root   npx @puppeteer/browsers install chrome@stable, then set CHROMIUM_PATH to what it prints`;

export function browserPath() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const places = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  const problem = CHROMIUM_PATH ? `There is no file ${CHROMIUM_PATH}.` : "No browser was found.";
  console.error(`${problem} ${HOW_TO_GET_ONE}`);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) browserPath();
