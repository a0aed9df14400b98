import type { Page } from "@playwright/test";
import {
  downloadedText,
  expect,
  expectAccessible,
  readFixture,
  seedStorage,
  test,
} from "./fixtures.ts";
import { addPlayers, bowl, button, expectScore, openTab, startBowling, upload } from "./lane.ts";
import { visit } from "./routes.ts";

const PERFECT = "X".repeat(12);

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const record = (text: string, version = 1) =>
  JSON.stringify({ version, savedAt: "2026-03-14T19:30:00.000Z", text });
const matchSave = (actions: unknown[], version = 1) =>
  JSON.stringify({ game: "bowling-match", version, options: { bowlers: ["Alice"] }, actions });

async function secondTab(page: Page, route = "#/bowling") {
  const tab = await page.context().newPage();
  await tab.goto(route);
  return tab;
}

async function importText(page: Page, text: string | Buffer) {
  await button(page, "Your data").click();
  await upload(page, "parlour.json", text);
}

test("a game survives a reload and a closed tab", async ({ page }) => {
  await startBowling(page);
  await bowl(page, "X 7/ 9");
  await page.reload();
  await expectScore(page, 48);
  await bowl(page, "-");
  await bowl(page, "4");
  await page.close();
  await expectScore(await secondTab(page), 52);
});

test("two tabs that play on from one game each keep their own", async ({ page }) => {
  await startBowling(page);
  await bowl(page, "31");
  const other = await secondTab(page);
  await bowl(other, "9-");
  await bowl(page, "22");
  await Promise.all([bowl(other, "8"), bowl(page, "1")]);
  // A tab hears of the other's writes a little later.
  for (const tab of [page, other]) await expect(button(tab, "Saved games (1)")).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expectScore(page, 9);
  await expectScore(other, 21);

  await other.close();
  await button(page, "Saved games (1)").click();
  await button(page, "Resume").click();
  await expectScore(page, 21);
  await button(page, "Saved games (1)").click();
  await button(page, "Resume").click();
  await expectScore(page, 9);
});

test("giving up a game in one tab leaves it to the tab that has it open", async ({ page }) => {
  await startBowling(page);
  await bowl(page, "54");
  const other = await secondTab(page);
  await button(other, "New game").click();
  await button(other, "Give it up").click();
  await expect(button(other, "Saved games (1)")).toBeVisible();
  await other.reload();
  await expect(button(other, "Start bowling")).toBeVisible();
  await page.reload();
  await expectScore(page, 9);
});

test("two tabs add to the history and the players at once", async ({ page }) => {
  await page.goto("#/");
  const other = await secondTab(page, "#/");
  await Promise.all([addPlayers(page, "Alice"), addPlayers(other, "Bob")]);
  for (const [tab, leaver] of [
    [page, "Bob"],
    [other, "Alice"],
  ] as const) {
    await expect(tab.locator(".player-name")).toHaveCount(2);
    await visit(tab, "bowling");
    await button(tab, `Remove ${leaver}`).click();
  }
  for (const tab of [page, other]) await button(tab, "Start bowling").click();
  await Promise.all([bowl(page, PERFECT), bowl(other, "9-".repeat(10))]);
  for (const tab of [page, other]) {
    await openTab(tab, "History");
    await expect(tab.getByLabel("Bowler", { exact: true }).locator("option")).toContainText([
      "Alice",
      "Bob",
    ]);
  }
});

test("full storage is reported, play goes on, and saving resumes", async ({ page }) => {
  await startBowling(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much for what is left: the next size is half of it.
      }
    }
  });
  await bowl(page, "X 81");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expectScore(page, 28);
  await expectAccessible(page);
  expect(await downloadedText(page, "Export everything")).toContain("[10,8,1]");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await bowl(page, "5");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expectScore(page, 33);
});

test("blocked storage is reported, and play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await startBowling(page, ["Alice"]);
  await expect(page.getByRole("alert")).toContainText("blocking storage");
  await bowl(page, "X 81");
  await page.getByRole("link", { name: "Parlour" }).click();
  await expect(page.locator(".player-name")).toHaveText("Alice");
  await page.goBack();
  await expectScore(page, 28, "Alice");
  expect(await downloadedText(page, "Export everything")).toContain("[10,8,1]");

  const warning = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe("beforeunload");
  await (await warning).accept();
});

test("what cannot be read is kept, offered, and deleted only on request", async ({ page }) => {
  const damaged = {
    "parlour:bowling:cut": record(matchSave([7])).slice(0, 70),
    "parlour:bowling:illegal": record(matchSave([7, 7])),
    "parlour:bowling:newer-record": record(matchSave([7]), 2),
    "parlour:bowling:newer-save": record(matchSave([7], 99)),
    "parlour:bowling-history:wrong": record('{"games":[{"score":300,"balls":[1]}]}'),
    "parlour:player:nameless": record("{}"),
    "parlour:setting:theme": "null",
  };
  await seedStorage(page, damaged);
  await startBowling(page);
  await expect(page.getByRole("alert")).toContainText("7 saved items could not be read");
  await expectAccessible(page);
  await bowl(page, "X");
  expect(JSON.parse(await downloadedText(page, "Download")).records).toEqual(damaged);

  await button(page, "Switch to dark").click();
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(damaged)));

  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(Object.keys(await stored(page))).toHaveLength(2);
  await page.reload();
  await expectScore(page, 10);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("an export brings everything back to an empty browser", async ({ page }) => {
  await startBowling(page, ["Alice"]);
  await bowl(page, PERFECT);
  await button(page, "Bowl another game").click();
  await bowl(page, "7/ 3");
  const before = await stored(page);
  await button(page, "Your data").click();
  await expectAccessible(page);
  const file = await downloadedText(page, "Export everything");

  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.reload();
  await importText(page, file);
  await expect(page.getByRole("status")).toHaveText("Imported 3 items.");
  expect(await stored(page)).toEqual(before);
  await page.reload();
  await expectScore(page, 16, "Alice");
});

test("an import replaces nothing, and a second one adds nothing", async ({ page }) => {
  await startBowling(page);
  await bowl(page, "31");
  await button(page, "Your data").click();
  const file = await downloadedText(page, "Export everything");
  await page.keyboard.press("Escape");
  await bowl(page, "X");

  await importText(page, file);
  await expect(page.getByRole("status")).toHaveText("Imported 1 item.");
  await upload(page, "parlour.json", file);
  await expect(page.getByRole("status")).toHaveText("Imported 0 items; 1 was already here.");
  await page.reload();
  await expectScore(page, 14);
  await button(page, "Saved games (1)").click();
  await button(page, "Resume").click();
  await expectScore(page, 4);
});

test("a file that is no good export is refused whole", async ({ page }) => {
  const good = JSON.parse(await readFixture("export-v1.json"));
  const changed = (fields: object) => JSON.stringify({ ...good, ...fields });
  await page.goto("#/bowling");
  await button(page, "Your data").click();
  for (const [text, reason] of [
    ["", "cut short"],
    ["[]", "not a Parlour export. Nothing"],
    [changed({}).slice(0, -20), "cut short"],
    [changed({ version: 2 }), "newer version"],
    [changed({ records: null }), "records are missing"],
    [changed({ records: { ...good.records, "other:key": "1" } }), "not one of Parlour's"],
  ]) {
    await upload(page, "parlour.json", text);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await page.locator("input[type=file]").evaluate((input: HTMLInputElement) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(50_000_001)], "huge.json"));
    input.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("limit of 50 MB");
  expect(await stored(page)).toEqual({});
});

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

test("version 1 of browser storage opens", async ({ page }) => {
  await seedStorage(page, JSON.parse(await readFixture("storage-v1.json")));
  await expectFixtureContents(page);
});

test("an export that an editor saved as UTF-16 opens", async ({ page }) => {
  await page.goto("#/");
  const text = (await readFixture("export-v1.json")).replaceAll("Bob", "Zoë");
  await importText(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(page.locator(".player-name")).toHaveText(["Alice", "Zoë", "Cog"]);
});

test("version 1 of the export file opens", async ({ page }) => {
  await page.goto("#/");
  await importText(page, await readFixture("export-v1.json"));
  await expect(page.getByRole("status")).toHaveText("Imported 7 items.");
  await page.keyboard.press("Escape");
  await expectFixtureContents(page);
});
