/* A 2048 × 2048 soup in the built demo, in Chromium, beside the engine alone in the same browser. */
import { chromium, type Page } from "@playwright/test";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../e2e/serve.ts";
import config from "../playwright.config.ts";

const SECONDS = 5;
const SPEEDS = { "60 steps a second": "6", "full speed": "7" };

/** Runs in the page, and watches it for a while. */
async function watch(seconds: number) {
  const generation = () => Number(document.querySelector("data").value);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let frames = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    frames++;
    drawImage.apply(this, args);
  };
  const [began, first] = [performance.now(), generation()];
  // Whatever holds the main thread makes the next timer late.
  let stall = 0;
  for (let last = began; last - began < seconds * 1000;) {
    await new Promise((resolve) => setTimeout(resolve, 4));
    stall = Math.max(stall, performance.now() - last - 4);
    last = performance.now();
  }
  const elapsed = (performance.now() - began) / 1000;
  return { frames: frames / elapsed, rate: (generation() - first) / elapsed, stall };
}

/** Runs in an empty page: the same soup, a generation at a time, with nothing drawn. */
async function runAlone([address, seconds]: [string, number]) {
  const board = (await import(address)).createBoard({ width: 2048, height: 2048 });
  board.randomize({ density: "normal" });
  const began = performance.now();
  while (performance.now() - began < seconds * 1000) board.step();
  return board.generation / ((performance.now() - began) / 1000);
}

async function playSoup(page: Page, speed: string) {
  await page.goto(`${site.url}#/life`);
  await page.getByLabel("Size").selectOption("Huge");
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator("data").first().waitFor();
  await page.getByLabel("Steps a second").fill(speed);
  await page.getByRole("button", { name: "Play" }).click();
  return page.evaluate(watch, SECONDS);
}

const { launchOptions, viewport, reducedMotion, serviceWorkers } = config.use;
const site = await serve();
const browser = await chromium.launch(launchOptions);

async function inNewPage<Result>(use: (page: Page) => Promise<Result>) {
  const page = await browser.newPage({ viewport, reducedMotion, serviceWorkers });
  // tsx names functions through a global that the page lacks.
  await page.addInitScript("globalThis.__name = (named) => named");
  return use(page).finally(() => page.close());
}

try {
  const alone = await inNewPage(async (page) => {
    await page.route("**/engine/*", (route) => {
      const file = new URL(basename(route.request().url()), import.meta.resolve("@parlour/life"));
      return route.fulfill({ path: fileURLToPath(file) });
    });
    await page.goto(`${site.url}icon.svg`);
    return page.evaluate(runAlone, [`${site.url}engine/index.js`, SECONDS] as [string, number]);
  });
  const whole = (value: number) => Math.round(value).toLocaleString("en");
  console.log(
    "| 2048 × 2048 soup | Frames a second | Generations a second | Of the engine alone | Longest stall |",
  );
  console.log("| --- | --- | --- | --- | --- |");
  console.log(`| The engine alone | | ${whole(alone)} | | |`);
  for (const [name, speed] of Object.entries(SPEEDS)) {
    const { frames, rate, stall } = await inNewPage((page) => playSoup(page, speed));
    const share = speed === SPEEDS["full speed"] ? `${whole((100 * rate) / alone)}%` : "";
    console.log(
      `| The page, at ${name} | ${whole(frames)} | ${whole(rate)} | ${share} | ${whole(stall)} ms |`,
    );
  }
} finally {
  await browser.close();
  await site.close();
}
