import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import {
  downloadedText,
  expect,
  expectAccessibleEverywhere,
  readFixture,
  seedStorage,
  test,
} from "./fixtures.ts";
import { bowl, button, openTab, startBowling, upload } from "./lane.ts";

const SHEET = `Bowler;Date;Notation;Score
Alice;2/3/2026;X 7/ 9- X -8 8/ -6 X X X81;167
Bob;2/3/2026;X 7/ 9- X -8 88 -6 X X X81;
Alice;9/3/2026;X X X 72 (8)/ F9 X 7/ 9- XX8;180
Bob;9/3/2026;9- 9- 9- 9- 9- 9- 9- 9- 9- 9-;91
`;

const table = (page: Page, name: string) => page.getByRole("table", { name, exact: true });
const row = (page: Page, caption: string, name: string | RegExp) =>
  table(page, caption).getByRole("row", { name });
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`);

async function open(page: Page, tab: string) {
  await page.goto("#/bowling");
  await openTab(page, tab);
}

test("a sheet's games are read, with its bad rows listed beside them", async ({ page }) => {
  await open(page, "History");
  await upload(page, "scores.csv", SHEET);
  await expect(page.getByRole("status")).toContainText("2 games from scores.csv, with 2 problems");
  await expect(row(page, "Rows with problems", /^3 Frame 6, ball 2/)).toBeVisible();
  await expect(row(page, "Rows with problems", /^5 .*91.*90/)).toBeVisible();
  await expect(figure(page, "Average")).toHaveText("173");
  await expect(page.getByRole("img", { name: /Score goes from 167 to 180/ })).toBeVisible();
  await expectAccessibleEverywhere(page);

  await expect(row(page, "Games", "9/3/2026 Alice")).toBeVisible();
  await page.getByLabel("Dates").selectOption("Day first");
  await expect(row(page, "Games", "9 Mar 2026 Alice")).toBeVisible();
  await expect(figure(page, "Games")).toHaveText("2");

  await upload(page, "scores.csv", SHEET.replace(";91", ";90"));
  await button(page, "Remove the earlier one").click();
  await expect(figure(page, "Games")).toHaveText("3");
  await button(page, "Undo import").click();
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("a workbook is read by a library that loads only then", async ({ page }) => {
  const workbook = await readFile(new URL("../tests/fixtures/scores.xlsx", import.meta.url));
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, "History");
  await upload(page, "scores.csv", SHEET);
  await button(page, "Undo import").click();
  expect(requests.join()).not.toContain("xlsx");

  await upload(page, "cut.xlsx", workbook.subarray(0, 400));
  await expect(page.getByRole("alert")).toContainText("cannot be read as .xlsx");
  await upload(page, "scores.xlsx", workbook);
  await expect(row(page, "Games", "Alice")).toContainText("167");
  expect(requests.join()).toContain("xlsx");
});

test("hostile names stay text in the page and through an export", async ({ page }) => {
  const names = ["<img src=x>", "=SUM(A1)"];
  await startBowling(page, names);
  await bowl(page, "X".repeat(24));
  await expect(
    page.getByRole("heading", { name: `${names.join(" and ")} tie on 300` }),
  ).toBeVisible();
  await openTab(page, "History");
  const csv = await downloadedText(page, "Export CSV");
  expect(csv).toContain("'=SUM(A1)");

  await upload(page, "again.csv", csv);
  for (const name of names) await expect(row(page, "By bowler", `${name} 2 300 300`)).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a league's sheet gives standings under rules that are kept", async ({ page }) => {
  await open(page, "League");
  const example = await downloadedText(page, "Download the example");
  await upload(page, "league.csv", `${example}3,Owls,Foxes,Alice,180,400,190\n`);
  await expect(
    row(page, "Matches, with handicap", /^1 Owls 323, 346, 320 Foxes 297, 319, 325 5–2/),
  ).toBeVisible();
  // Alice's 175 and 30, and absent Bob's 143 less 10 and 69.
  await expect(row(page, "Matches, with handicap", /^2 Owls 407,/)).toBeVisible();
  await expect(row(page, "Bowlers", /^Bob 143 69 3/)).toBeVisible();
  await expectAccessibleEverywhere(page);

  await page.getByLabel("Handicap percent").fill("100");
  await page.reload();
  await openTab(page, "League");
  await expect(row(page, "Bowlers", /^Bob 143 77 3/)).toBeVisible();
  await expect(row(page, "Rows left out", /^10 .*400/)).toBeVisible();
});

test("version 1 of a stored league opens", async ({ page }) => {
  await seedStorage(page, JSON.parse(await readFixture("bowling-league-storage-v1.json")));
  await open(page, "League");
  await expect(row(page, "Teams", "Owls 5 2 559 559")).toBeVisible();
  await expect(row(page, "Bowlers", /^Alice 186 11 3/)).toBeVisible();
});

test("a sheet that takes a while says that it is being read", async ({ page }) => {
  await open(page, "History");
  await upload(page, "first.csv", SHEET);
  await expect(button(page, "Undo import")).toBeVisible();
  await page.evaluate(() => {
    File.prototype.arrayBuffer = async function () {
      await new Promise((resolve) => addEventListener("arrive", resolve));
      return Blob.prototype.arrayBuffer.call(this);
    };
  });
  await upload(page, "season.csv", "Bowler,Score\nAlice,150\n");
  await expect(page.getByRole("status")).toContainText("Reading season.csv…");
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("arrive")));
    expect(await page.getByRole("status").innerText()).toContain("season.csv, with no problems");
  }).toPass();
});
