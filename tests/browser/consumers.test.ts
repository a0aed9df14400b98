import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { obtainBrowser } from "../../scripts/browser.js";
import { consumerProgram, expectedResults } from "../consumer.ts";
import { installPacked, scratchFolder, writeFiles } from "../scratch.ts";

const project = scratchFolder();
const pageFor = (script) =>
  `<!doctype html><meta charset="utf-8"><main></main><script type="module" src="${script}"></script>`;
let browser;

function installedFile(entry) {
  const [, name, subpath] = /^(@parlour\/\w+)(.*)/.exec(entry);
  const { exports } = JSON.parse(
    readFileSync(join(project, "node_modules", name, "package.json"), "utf8"),
  );
  return `/node_modules/${name}/${exports[`.${subpath}`].import.default}`;
}

/** Serves a folder's files as they are, and returns the results that a page of it shows. */
async function resultsOn(folder, path, headers = {}) {
  const server = await preview({
    configFile: false,
    root: project,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0, headers },
  });
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(() => server.close()));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(server.resolvedUrls.local[0] + path);
  return JSON.parse(await Promise.race([page.locator("main:not(:empty)").textContent(), failure]));
}

beforeAll(async () => {
  installPacked(project, ["react@19", "react-dom@19"]);
  const unbundled = consumerProgram({ locate: installedFile });
  writeFiles(project, {
    "plain.html": pageFor("plain.js"),
    "plain.js": `${unbundled}document.querySelector("main").textContent = results;`,
    "worker.html": pageFor("starter.js"),
    "starter.js": `new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
      document.querySelector("main").textContent = data;
    };`,
    "worker.js": `${unbundled}postMessage(results);`,
    "index.html": pageFor("/app.jsx"),
    "app.jsx": `import { createRoot } from "react-dom/client";\n${consumerProgram()}
      createRoot(document.querySelector("main")).render(<output>{results}</output>);`,
  });
  browser = await chromium.launch({ executablePath: obtainBrowser() });
});
afterAll(() => browser?.close());

test.each([
  ["plain.html", "default-src 'self'", "js"],
  ["plain.html", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "simd"],
  ["worker.html", "default-src 'self'", "js"],
  ["worker.html", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "simd"],
])("with no bundler, %s runs under the policy %s", async (path, policy, backend) => {
  const results = await resultsOn(".", path, { "Content-Security-Policy": policy });
  expect(results).toEqual(expectedResults(backend));
});

test("a Vite and React app builds with no settings and no warning, and runs", async () => {
  const warnings = [];
  await build({
    configFile: false,
    root: project,
    logLevel: "error",
    build: { rolldownOptions: { onwarn: ({ message }) => warnings.push(message) } },
  });
  expect(warnings).toEqual([]);
  expect(await resultsOn("dist", "index.html")).toEqual(expectedResults());
});
