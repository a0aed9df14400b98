/* The viewer's one file in Chromium, beside the engine alone in the same browser. */
import { createBoard, formatPattern, seededRandom, withRule } from "@parlour/life";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { openPage } from "../e2e/site.ts";
import config from "../playwright.config.ts";
import { OBJECTS } from "../src/controls/objects.ts";

const SECONDS = 4;

const board = createBoard({ width: 2048, height: 2048 });
board.randomize({ density: "normal", random: seededRandom(1) });
const engine = await build({
  stdin: { contents: 'export * from "@parlour/life"', resolveDir: import.meta.dirname },
  bundle: true,
  format: "esm",
  write: false,
  logLevel: "error",
});
const files = {
  "soup.rle": formatPattern(withRule(board.toPattern(), "B3/S23")),
  "engine.js": engine.outputFiles[0].text,
};

/** Runs in the page: plays every viewer, and gives the mean of each figure. */
async function watch(seconds: number) {
  const viewers = [...document.querySelectorAll("life-viewer")];
  await Promise.all(viewers.map(({ ready }) => ready));
  await new Promise((resolve) => setTimeout(resolve, 500));
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let paints = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
    paints++;
    drawImage.apply(this, parts);
  };
  for (const viewer of viewers) viewer.play();
  const began = performance.now();
  let [ticks, longest] = [0, 0];
  for (let last = began; last - began < seconds * 1000; ticks++) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  const moved = viewers.map(({ generation }) => Number(generation)).filter(Boolean);
  const each = (total: number) => total / moved.length / ((performance.now() - began) / 1000);
  const rate = each(moved.reduce((a, b) => a + b));
  return { moving: moved.length, frames: each(paints), rate, page: ticks / seconds, longest };
}

/** Runs in the page: steps and draws the soup on its thread, into pixels that nothing shows. */
async function runAlone(seconds: number) {
  const { createUniverse, parsePattern } = await import(`${location.origin}/engine.js`);
  const universe = createUniverse(parsePattern(await (await fetch("soup.rle")).text()));
  const image = new ImageData(1280, 800);
  const began = performance.now();
  while (performance.now() - began < seconds * 1000) {
    universe.step();
    universe.draw(image, { x: -2560, y: -1600, scale: 1 / 4 });
  }
  return Number(universe.generation) / seconds;
}

const browser = await chromium.launch(config.use.launchOptions);

async function onPage(body: string, run, argument) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  // tsx names functions through a global that the page lacks.
  await page.addInitScript("globalThis.__name = (named) => named");
  await openPage(page, `<style>main { max-width: none !important }</style>${body}`, files);
  return page.evaluate(run, argument).finally(() => page.close());
}

const whole = (value: number) => Math.round(value).toLocaleString("en");
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const soup = (speed) => `<life-viewer src="soup.rle" speed="${speed}"></life-viewer>`;
const guns = (controls, width) =>
  `<life-viewer controls="${controls}" style="float: left; width: ${width}px">${OBJECTS["Gosper glider gun"]}</life-viewer>`.repeat(
    50,
  );

try {
  row(
    "Case",
    "Viewers running",
    "Frames a second, each",
    "Generations a second, each",
    "Page's frames a second",
    "Longest frame",
  );
  row(...Array(6).fill("---"));
  const drawn = whole(await onPage("", runAlone, SECONDS));
  row("Soup: the engine alone", "", drawn, drawn, "", "");
  for (const [name, body] of Object.entries({
    "Soup: the viewer at 60 steps a second": soup(60),
    "Soup: the viewer at full speed": soup(Infinity),
    "50 guns, all in sight, with no controls": guns("none", 126),
    "50 guns down a page, with controls": guns("", 420),
  })) {
    const { moving, frames, rate, page, longest } = await onPage(body, watch, SECONDS);
    row(name, moving, whole(frames), whole(rate), whole(page), `${whole(longest)} ms`);
  }
} finally {
  await browser.close();
}

const file = readFileSync(new URL("../dist/life-viewer.js", import.meta.url));
const [plain, gzip, brotli] = [file, gzipSync(file), brotliCompressSync(file)].map(({ length }) =>
  whole(length / 1000),
);
console.log(`\nlife-viewer.js is ${plain} kB: ${gzip} kB with gzip, ${brotli} kB with Brotli.`);
