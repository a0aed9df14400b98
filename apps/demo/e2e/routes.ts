import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

/** Every route, with its heading. */
export const headings = {
  "": "Parlour",
  rpsls: "Rock Paper Scissors Lizard Spock",
  racer: "Emerson’s Game",
  life: "The Game of Life",
  bowling: "Bowling",
  night: "Game night",
};

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Opens a route and waits for its page, which loads after the address has changed. */
export async function visit(page: Page, route: keyof typeof headings) {
  await page.goto(`#/${route}`);
  await expect(heading(page)).toHaveText(headings[route]);
}
