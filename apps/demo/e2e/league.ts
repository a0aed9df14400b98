import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import { button } from "./lane.ts";

export const table = (page: Page, name: string) => page.getByRole("table", { name, exact: true });

export const row = (page: Page, caption: string, name: string | RegExp) =>
  table(page, caption).getByRole("row", { name });

export const cell = (page: Page, bowler: string, game: number) =>
  page.getByRole("textbox", { name: `${bowler}, game ${game}`, exact: true });

export async function setUpLeague(page: Page, roster: string) {
  await page.goto("#/bowling/league");
  await page.getByLabel("League's name").fill("Tuesday Mixed");
  await page.getByLabel("Teams and bowlers").fill(roster);
  await button(page, "Create the league").click();
  await expect(page).toHaveURL(/league\/scores$/);
}

/** Types games from the first cell on, each followed by Enter. */
export async function typeScores(page: Page, games: string) {
  await page.locator(".league-grid input").first().focus();
  await page.keyboard.type(`${games.replaceAll(" ", "\n")}\n`);
}
