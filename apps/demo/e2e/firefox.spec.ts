import { test, type Tab } from "./firefox.ts";
import { expect, readFixture } from "./fixtures.ts";
import { envelope, everyFixture, matchSave } from "./library.ts";
import { headings } from "./routes.ts";

// One Firefox serves them all.
test.describe.configure({ mode: "default" });

const expectSaved = (tab: Tab) => tab.expectText(".save-status", "Saved in this browser.");
const expectScore = (tab: Tab, score: number) => tab.expectText(".bowling-total", `Score ${score}`);

test("version 1 storage migrates whole, with an old tab still writing", async ({ newTab }) => {
  const old = await everyFixture();
  const oldTab = await newTab();
  const write = (records: object) =>
    oldTab.page.evaluate((all) => void Object.assign(localStorage, all), records);
  await oldTab.visit("icon.svg");
  await write(old);

  const tab = await newTab();
  for (const [route, selector, text] of [
    ["", ".player-name", "Alice|Bob|Cog"],
    ["rpsls", ".rpsls-table", "Champion"],
    ["racer", ".racer-road", "At 6 of 12"],
    ["night", ".night-prompt", "Ada, plant 10 cells"],
    ["life", "main", "It flies."],
    ["bowling/league", ".league-picker", "Tuesday Mixed"],
    ["bowling/history", "table", "167"],
    ["bowling", ".bowling-total", "Score 30|Score 9"],
  ]) {
    await tab.visit(`#/${route}`);
    await tab.expectText(selector, text);
  }
  await write({ "parlour:bowling:later": envelope(matchSave([3, 4])) });
  await tab.pressButton("Library");
  await tab.pressButton("Open Alice, ten-pin");
  await expectScore(tab, 7);

  await expectSaved(tab);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.reload();
  await tab.pressButton("All your work");
  await tab.expectText("dialog option", `Everything (${Object.keys(old).length})`);
  expect(await tab.page.$("[role=alert]")).toBeNull();
});

test("a game, its history and its undo outlive a reload, a link and a second tab", async ({
  newTab,
}) => {
  const tab = await newTab();
  await tab.visit("#/bowling");
  await tab.pressButton("Start bowling");
  await expectScore(tab, 0);
  await tab.type("X".repeat(12));
  await tab.page.reload();
  await expectScore(tab, 300);
  await tab.pressButton("Undo");
  await expectScore(tab, 290);
  await tab.visit(await readFixture("bowling-link-v1.txt"));
  await expectScore(tab, 30);
  await expectSaved(tab);

  const other = await newTab();
  await other.visit("#/bowling");
  await other.pressButton("Library");
  await other.pressButton("Open Bowler");
  await other.pressButton("Redo");
  await expectScore(other, 300);
  await other.pressButton("History");
  await other.expectText(".bowling-games", "300");
});

test("an export file is shown at once, and a workshop is raced and debriefed", async ({
  newTab,
}) => {
  const tab = await newTab();
  await tab.visit("#/racer/workshop");
  await tab.page.locator("textarea").fill("Ada, Ben");
  await tab.pressButton("Start the heats");
  for (const next of ["heat 2", "the final", "the debrief"]) {
    await tab.expectText(".racer-message", "Time to RACE!");
    await tab.type("6s2n6s");
    await tab.pressButton(`On to ${next}`);
  }
  await tab.expectText(".workshop-uses", "Went SUPER too early100% won");

  await tab.visit("#/");
  await tab.expectText("h1", headings[""]);
  await tab.pressButton("Your data");
  const input = await tab.page.waitForSelector("input[type=file]");
  await input.uploadFile(`${import.meta.dirname}/../tests/fixtures/export-v1.json`);
  await tab.expectText("dialog", "Imported 7 items.");
  await tab.expectText(".player-name", "Alice|Bob|Cog");
});

test("the racer's coach and the sealed bot play", async ({ newTab }) => {
  const tab = await newTab();
  await tab.visit("#/racer");
  await tab.expectText(".racer-chance", "56.3%");
  await tab.type("6s2n6s");
  await tab.expectText(".racer-debrief", "Alice gave up a 50.2% chance");

  await tab.visit("#/rpsls");
  await tab.pressButton("Start the match");
  await tab.press('.rpsls-counter[aria-disabled="false"]');
  await tab.expectText("#announcer", "rock");
});
