import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const GLIDER = "bo$2bo$3o!";
export const GREEN = [134, 239, 140];
export const BLUE = [58, 123, 240];

/** Playwright's `test`, failing on any uncaught error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const viewer = (page: Page) => page.locator("life-viewer").first();
export const board = (page: Page) => page.getByRole("application", { name: "Board" }).first();
export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export async function expectFigures(page: Page, generation: number | string, population: number) {
  await expect(viewer(page).getByRole("group", { name: "status" })).toHaveText(
    `Generation ${generation}Population ${population}`,
  );
}

/** The cells as RLE, with no header. */
export const cellsOf = (page: Page) =>
  viewer(page).evaluate(async (element) => (await element.format()).trim().split("\n").at(-1));

/** How many of the canvas's pixels have a colour, and where their middle is. */
export function patchOf(page: Page, colour: number[]) {
  return board(page).evaluate((canvas: HTMLCanvasElement, wanted) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const packed = new Uint32Array(Uint8Array.of(...wanted, 255).buffer)[0];
    let [count, x, y] = [0, 0, 0];
    new Uint32Array(data.buffer).forEach((pixel, at) => {
      if (pixel === packed) [count, x, y] = [count + 1, x + (at % width), y + at / width];
    });
    return { count, x: x / count, y: y / count };
  }, colour);
}

export const pixelsIn = async (page: Page, colour: number[]) => (await patchOf(page, colour)).count;

export async function middleOf(page: Page) {
  const { x, y, width, height } = await board(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags between two places, in cells of 16 pixels from the middle of the board. */
export async function drag(page: Page, from: number[], to: number[]) {
  const { x, y } = await middleOf(page);
  await page.mouse.move(x + 16 * from[0], y + 16 * from[1]);
  await page.mouse.down();
  await page.mouse.move(x + 16 * to[0], y + 16 * to[1], { steps: 4 });
  await page.mouse.up();
}
