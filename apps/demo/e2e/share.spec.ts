import { deflateSync } from "node:zlib";
import { expect, expectAccessible, readFixture, shareLink, test } from "./fixtures.ts";
import { bowl, button, expectScore, line, startBowling } from "./lane.ts";

const linkTo = (content: string | Buffer) =>
  `#/bowling?share=1.${deflateSync(content).toString("base64url")}`;

test("a link carries a game to another browser", async ({ page, browser }) => {
  await startBowling(page, ["Zoë"]);
  await bowl(page, "X S8/ 9");
  const link = await shareLink(page);
  await expect(button(page, "Share")).toBeFocused();

  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await expectScore(elsewhere, 48, "Zoë");
  await expect(elsewhere).toHaveURL(/#\/bowling$/);
  await elsewhere.reload();
  await expect(line(elsewhere, "Zoë")).toContainText("8 split, Spare");
  await elsewhere.close();
});

test("version 1 of a link opens, and asks before it takes a game's place", async ({ page }) => {
  const link = await readFixture("bowling-link-v1.txt");
  await startBowling(page);
  await bowl(page, "54");

  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("Alice and Bob, ten-pin, frame 2");
  await expectAccessible(page);
  await button(page, "Keep my game").click();
  await page.reload();
  await expectScore(page, 9);
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.goto(link);
  await button(page, "Open shared game").click();
  await expectScore(page, 30, "Alice");
  await button(page, "Saved games (1)").click();
  await expectAccessible(page);
  await button(page, "Resume").click();
  await expectScore(page, 9);
});

test("a broken or oversized link is explained, and the game is kept", async ({ page }) => {
  const link = await readFixture("bowling-link-v1.txt");
  const illegal = { game: "bowling-match", version: 1, options: { bowlers: ["A"] }, actions: [11] };
  await startBowling(page);
  await bowl(page, "54");
  for (const [address, reason] of [
    [link.slice(0, -9), "cut short"],
    [linkTo(Buffer.alloc(200_000_000)), "holds more than a shared game can"],
    ["#/bowling?share=1.%%%", "damaged"],
    [`#/bowling?share=1.${"A".repeat(1_000_000)}`, "holds more than a shared game can"],
    [link.replace("=1.", "=2."), "newer version"],
    [linkTo("<img src=x>"), "not valid JSON"],
    [linkTo(JSON.stringify(illegal)), "Frame 1, ball 1"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(reason);
    await button(page, "Dismiss").click();
    await expectScore(page, 9);
  }
});
