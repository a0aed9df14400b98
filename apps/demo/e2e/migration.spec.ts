import type { Page } from "@playwright/test";
import { expect, expectSaved, readFixture, seedStorage, storedRecords, test } from "./fixtures.ts";
import { bowl, button, expectScore, openTab } from "./lane.ts";
import {
  envelope,
  everyFixture,
  importText,
  limitRoom,
  matchSave,
  openRecord,
  records,
  showShelf,
} from "./library.ts";

const KEY = "parlour:bowling:0mmqpxk06-8d2hwp";

async function expectMigrated(page: Page, old: Record<string, string>) {
  const stored = (await storedRecords(page)).map(({ key, text }) => [key, text]);
  const texts = Object.entries(old).map(([key, raw]) => [key, JSON.parse(raw).text]);
  expect(Object.fromEntries(stored)).toEqual(Object.fromEntries(texts));
}

async function expectFixtureContents(page: Page) {
  await page.goto("#/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".player-name")).toHaveText(["Alice", "Bob", "Cog"]);
  await expect(button(page, "Cog is a bot")).toHaveAttribute("aria-pressed", "true");
  await page.goto("#/bowling");
  await expectScore(page, 30, "Alice");
  await expectScore(page, 9, "Bob");
  await openTab(page, "History");
  await page.getByLabel("Bowler", { exact: true }).selectOption("Alice");
  const games = page.getByRole("table", { name: "Games" }).locator("tbody tr");
  await expect(games).toContainText([/14 Mar 2026.*167/, /7 Mar 2026.*142/]);
  await expect(page.getByRole("alert")).toBeHidden();
}

test("version 1 storage migrates whole, and once", async ({ page }) => {
  const old = await everyFixture();
  await seedStorage(page, old);
  await expectFixtureContents(page);
  await expectMigrated(page, old);
  await page.reload();
  await button(page, "All your work").click();
  await expect(records(page)).toHaveCount(Object.keys(old).length - 1);
  await expect(page.getByRole("dialog")).not.toContainText("cannot be read");
  await expectMigrated(page, old);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(old);
});

test("a migration that was cut short is finished by the next visit", async ({ page, context }) => {
  const old = await everyFixture();
  await seedStorage(page, old);
  await page.addInitScript(limitRoom, 150);
  await page.goto("#/bowling");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expectScore(page, 30, "Alice");
  await page.goto("blank");
  // As after a crash, the page has left nothing behind.
  await page.evaluate(() => {
    for (const key in { ...localStorage })
      if (!key.startsWith("parlour:")) localStorage.removeItem(key);
  });

  const next = await context.newPage();
  await expectFixtureContents(next);
  await expectMigrated(next, old);
});

test("two tabs that migrate at once make one library", async ({ page, context }) => {
  const old = await everyFixture();
  await seedStorage(page, old);
  const other = await context.newPage();
  await Promise.all([page.goto("#/"), other.goto("#/")]);
  await expectSaved(other);
  await expectMigrated(page, old);
});

test("what an old tab goes on to write arrives, and overwrites nothing", async ({
  page: oldTab,
  context,
}) => {
  const write = (key: string, balls: number[]) =>
    oldTab.evaluate(
      ([at, raw]) => localStorage.setItem(at, raw),
      [key, envelope(matchSave(balls))],
    );
  await seedStorage(oldTab, { [KEY]: envelope(matchSave([3])) });
  const page = await context.newPage();
  await page.goto("#/bowling");
  await expectScore(page, 3, "Alice");
  await write(KEY, [3, 4]);
  await expectScore(page, 7, "Alice");

  await bowl(page, "9-");
  await write(KEY, [3, 4, 1]);
  await write(KEY, [3, 4, 1, 1, 1, 1]);
  await openRecord(page, "Alice, ten-pin, frame 4");
  await expectScore(page, 11, "Alice");

  // It writes once more while no new tab is open.
  await expectSaved(page);
  await page.close();
  await write("parlour:bowling:later", [5]);
  await oldTab.goto("#/bowling");
  await openRecord(oldTab, "Alice, ten-pin, frame 3");
  await expectScore(oldTab, 16, "Alice");
  expect(await storedRecords(oldTab)).toHaveLength(3);
});

test("a migrated game that is deleted, or erased, does not come back", async ({ page }) => {
  await seedStorage(page, { [KEY]: envelope(matchSave([3])) });
  await page.goto("#/bowling");
  await button(page, "Library").click();
  await button(page, /^Delete Alice/).click();
  await page.reload();
  await button(page, "Library").click();
  await expect(page.getByText("Nothing here")).toBeVisible();
  await showShelf(page, "Deleted (1)");
  await button(page, "Erase these for good").click();
  await button(page, "Erase").click();
  await page.reload();
  await expect(button(page, "Start bowling")).toBeVisible();
  expect(await storedRecords(page)).toEqual([]);
});

test("version 1 of the export file opens", async ({ page }) => {
  await page.goto("#/");
  await importText(page, await readFixture("export-v1.json"));
  await expect(page.getByRole("status")).toHaveText("Imported 7 items.");
  await page.keyboard.press("Escape");
  await expectFixtureContents(page);
});

test("an export that an editor saved as UTF-16 opens", async ({ page }) => {
  await page.goto("#/");
  const text = (await readFixture("export-v1.json")).replaceAll("Bob", "Zoë");
  await importText(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(page.locator(".player-name")).toHaveText(["Alice", "Zoë", "Cog"]);
});
