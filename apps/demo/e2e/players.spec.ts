import { expect, test } from "./fixtures.ts";
import { addPlayers, button, line } from "./lane.ts";
import { visit } from "./routes.ts";

const nameField = (page) => page.getByLabel("Player's name");

test("a name that was typed but not added plays in every game", async ({ page }) => {
  await page.goto("#/");
  await nameField(page).fill("Ada");
  await page.locator('.home-card[href="#/bowling"]').click();
  await expect(button(page, "Start bowling")).toBeVisible();
  await nameField(page).fill("Ben");
  await button(page, "Start bowling").click();
  await expect(line(page, "Ada")).toBeVisible();
  await expect(line(page, "Ben")).toBeVisible();

  await visit(page, "racer");
  await button(page, "Racers and rules").click();
  await nameField(page).fill("Cy");
  await button(page, "Start the race").click();
  await expect(page.locator(".racer-name")).toHaveText(["Ada", "Ben", "Cy"]);

  await visit(page, "night");
  await nameField(page).fill("Di");
  await button(page, "Begin the night").click();
  await expect(page.locator(".night-player")).toHaveText(["Ada", "Ben", "Cy", "Di"]);

  await visit(page, "rpsls");
  await button(page, "Remove Ada").click();
  await nameField(page).fill("Eve");
  await button(page, "Start the match").click();
  await expect(page.locator(".rpsls-side")).toHaveText(["Eve 0", "Champion 0"]);
});

test("a typed name that cannot be seated holds the start, and says why", async ({ page }) => {
  await page.goto("#/bowling");
  await addPlayers(page, "Ada");
  await nameField(page).fill("ada");
  await button(page, "Start bowling").click();
  await expect(page.getByRole("alert")).toHaveText("ada is already playing");
  await expect(nameField(page)).toBeFocused();
});

test("players keep their colours when the throw-off changes their order", async ({ page }) => {
  const colours = (selector, property) =>
    page
      .locator(selector)
      .evaluateAll((all, name) => all.map(({ style }) => style.getPropertyValue(name)), property);
  await visit(page, "night");
  await addPlayers(page, "Ada", "Ben");
  const [ada, ben] = await colours(".player-counter", "background");
  expect(ada).not.toBe(ben);
  for (const name of ["Begin the night", "rock", "Ready", "paper", "On to the race"]) {
    await button(page, name).click();
  }
  await expect(page.locator(".racer-name")).toHaveText(["Ben", "Ada"]);
  expect(await colours("li.racer-lane", "--seat")).toEqual([ben, ada]);
  expect(await colours(".night-player bdi", "color")).toEqual([ben, ada]);
});
