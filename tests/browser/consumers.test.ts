import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { browserPath } from "../../scripts/browser.js";
import { allResults, consumerProgram, mainResults } from "../consumer.ts";
import { installPacked, scratchFolder, writeFiles } from "../scratch.ts";

const project = scratchFolder();
const pageFor = (script) =>
  `<!doctype html><meta charset="utf-8"><main></main><script type="module" src="${script}"></script>`;
let browser;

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
  const unbundled = consumerProgram({ locate: (name) => `/node_modules/${name}/dist/index.js` });
  writeFiles(project, {
    "plain.html": pageFor("plain.js"),
    "plain.js": `${unbundled}document.querySelector("main").textContent = report;`,
    "worker.html": pageFor("starter.js"),
    "starter.js": `new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
      document.querySelector("main").textContent = data;
    };`,
    "worker.js": `${unbundled}postMessage(report);`,
    "index.html": pageFor("/app.jsx"),
    "app.jsx": `import { createRoot } from "react-dom/client";\n${consumerProgram()}
      createRoot(document.querySelector("main")).render(<output>{report}</output>);`,
  });
  browser = await chromium.launch({ executablePath: browserPath(), args: ["--disable-quic"] });
});
afterAll(() => browser?.close());

test.each([
  ["plain.html", "default-src 'self'", "js"],
  ["plain.html", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "simd"],
  ["worker.html", "default-src 'self'", "js"],
  ["worker.html", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "simd"],
])("with no bundler, %s runs under the policy %s", async (path, policy, backend) => {
  const results = await resultsOn(".", path, { "Content-Security-Policy": policy });
  expect(results).toEqual(mainResults(backend));
});

test("a Vite and React app builds with no settings and no warning, and runs", async () => {
  vi.stubEnv("NODE_ENV", "production");
  const warnings = [];
  await build({
    configFile: false,
    root: project,
    logLevel: "error",
    build: { rolldownOptions: { onwarn: ({ message }) => warnings.push(message) } },
  });
  expect(warnings).toEqual([]);
  expect(await resultsOn("dist", "index.html")).toEqual(allResults());
});
