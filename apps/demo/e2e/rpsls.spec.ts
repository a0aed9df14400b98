import { seededRandom } from "@parlour/rpsls";
import { createHash } from "node:crypto";
import {
  announcement,
  expect,
  expectAccessible,
  expectAccessibleEverywhere,
  readFixture,
  seedStorage,
  shareLink,
  storedRecords,
  test,
} from "./fixtures.ts";
import { openRecord } from "./library.ts";
import { button } from "./lane.ts";

const scores = (page) => page.locator(".rpsls-side strong");
const litArrow = (page) => page.locator('.rpsls-arrow[data-state="lit"]');

async function setUp(page, ...choices) {
  await page.goto("#/rpsls");
  for (const name of choices) await page.getByRole("radio", { name }).check();
}

async function playFriends(page, first, second) {
  await button(page, first).click();
  await button(page, "Ready").click();
  await button(page, second).click();
}

test("the bot commits before the throw, proves it after, and finds a habit", async ({ page }) => {
  await page.addInitScript(
    (draws) => {
      let next = 0;
      Math.random = () => draws[next++ % draws.length];
    },
    Array.from({ length: 1000 }, seededRandom(1)),
  );
  await setUp(page, "Endless");
  await button(page, "Start the match").click();
  const sealed = page.locator(".rpsls-seal code").first();
  await expect(sealed).toHaveAttribute("title", /^[0-9a-f]{64}$/);
  const commitment = await sealed.getAttribute("title");

  await button(page, "rock").click();
  await page.getByText("Check that the bot does not peek").click();
  const secret = await page.getByText(/^rpsls1:/).innerText();
  expect(createHash("sha256").update(secret).digest("hex")).toBe(commitment);
  await expect(announcement(page)).toContainText(`You: rock. Champion: ${secret.split(":")[2]}.`);

  for (let round = 0; round < 9; round++) await button(page, "rock").click();
  await expect(page.getByText("In any round, you throw rock.")).toContainText("10 times of 10");
  const score = await scores(page).allInnerTexts();
  expect(Number(score[1])).toBeGreaterThan(Number(score[0]));
  await expectAccessibleEverywhere(page);

  await page.reload();
  await expect(scores(page)).toHaveText(score);
});

test("two people play to the end by keyboard, the first choice hidden", async ({ page }) => {
  await setUp(page, "Friend");
  await page.getByLabel("Rounds").fill("2");
  await button(page, "Start the match").press("Enter");
  await expect(page.getByRole("alert")).toContainText("The number of rounds must be odd");
  await page.getByLabel("Rounds").fill("1");
  await button(page, "Start the match").press("Enter");
  await expect(button(page, "spock")).toBeVisible();

  await page.keyboard.press("5");
  await expect(button(page, "Ready")).toBeFocused();
  expect(JSON.stringify(await storedRecords(page))).not.toContain("spock");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-thrown="true"], [data-face="up"]')).toHaveCount(0);
  await page.keyboard.press("1");

  await expect(litArrow(page)).toHaveText("vaporizes");
  await expect(announcement(page)).toContainText("Spock vaporizes rock. Player 1 wins the match.");
  await expect(button(page, "rock")).toBeDisabled();
  await button(page, "Undo").press("Enter");
  await expect(scores(page)).toHaveText(["0", "0"]);

  await playFriends(page, "lizard", "scissors");
  await button(page, "Rematch").press("Enter");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await expect(litArrow(page)).toHaveCount(0);
});

test("whoever is to choose may resign, even in the lead, and can take it back", async ({
  page,
}) => {
  const reason = page.locator(".rpsls-reason");
  await setUp(page, "Friend");
  await button(page, "Start the match").click();
  await playFriends(page, "rock", "paper");
  for (const name of ["rock", "Ready", "Resign"]) await button(page, name).click();
  await expect(announcement(page)).toHaveText("Player 2 resigns. Player 1 wins the match.");
  await page.reload();
  await expect(reason).toHaveText("Player 2 resigns Player 1 wins the match");
  await expect(scores(page)).toHaveText(["0", "1"]);
  await expect(litArrow(page)).toHaveCount(0);
  await expect(button(page, "rock")).toBeDisabled();
  await expect(page.getByRole("group", { name: "Code" })).toContainText(
    'resign(match, "Player 2")',
  );
  await expectAccessibleEverywhere(page);

  await button(page, "Undo").click();
  await expect(reason).toHaveText("Paper covers rock Player 2 wins the round");
});

test("a match against a bot can be resigned before its first round", async ({ page }) => {
  await setUp(page);
  await button(page, "Start the match").click();
  await button(page, "Resign").click();
  await expect(page.locator(".rpsls-reason")).toHaveText("You resign Champion wins the match");
  await button(page, "Undo").click();
  await expect(button(page, "rock")).toBeEnabled();
});

test("weapons of one's own are checked, played and shared, and stay text", async ({
  page,
  browser,
}) => {
  await setUp(page, "Friend", "Your own");
  const weapons = page.getByLabel("Your weapons");
  await weapons.fill("fire, Fire, water");
  await expect(page.getByRole("alert")).toHaveText('"Fire" stands for two weapons');
  await expect(button(page, "Start the match")).toBeDisabled();

  await weapons.fill("🔥 fire, water💧, constructor, <img src=x>");
  await button(page, "Let fire beat water").click();
  await page.getByLabel("What fire does to water").fill("boils");
  await expectAccessible(page);
  await button(page, "Start the match").click();
  await playFriends(page, "water", "fire");
  await expect(litArrow(page)).toHaveText("boils");
  await expect(button(page, "<img src=x>")).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(await shareLink(page));
  await expect(friend.getByText("Fire boils water", { exact: true })).toBeVisible();
  await friend.close();
});

test("many weapons are thrown from a rack under the diagram", async ({ page }) => {
  await setUp(page, "Friend", "Your own");
  await page.getByLabel("Your weapons").fill("a, b, c, d, e, f, g, h, i");
  await button(page, "Start the match").click();
  await playFriends(page, "i", "h");
  await expect(scores(page)).toHaveText(["1", "0"]);
  await expect(page.locator(".rpsls-arrow")).toHaveCount(36);
  await expectAccessible(page);
});

test("a version 1 stored match opens, and goes on after another was begun", async ({ page }) => {
  await seedStorage(page, JSON.parse(await readFixture("rpsls-storage-v1.json")));
  await page.goto("./#/rpsls");
  await expect(page.locator(".rpsls-side")).toHaveText(["Alice 2", "Champion 1"]);
  await button(page, "New match").click();
  await openRecord(page, "Alice and Champion, 2–1");
  await button(page, "paper").click();
  await expect(page.getByRole("rowheader").first()).toHaveText("5");
});

test("a version 1 link opens", async ({ page }) => {
  await page.goto(await readFixture("rpsls-link-v1.txt"));
  await expect(page.locator(".rpsls-side")).toHaveText(["Alice 2", "Champion 1"]);
  await expect(litArrow(page)).toHaveText("crushes");
});
