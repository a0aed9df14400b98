import { test as base, expect } from "@playwright/test";
import { launch, type Browser, type Page } from "puppeteer-core";
import { browserPath } from "../../../scripts/browser.js";

/** A tab of Firefox, with the few things that the tests do in one. */
function tabOf(page: Page, baseURL: string) {
  const text = (selector: string) =>
    page.$$eval(selector, (all) => all.map((element) => element.textContent).join("|"));
  const press = (selector: string) => page.locator(selector).click();
  return {
    page,
    visit: (address: string) => page.goto(new URL(address, baseURL).href),
    press,
    /** Presses the button or tab whose text or label starts so. */
    pressButton: (name: string) =>
      press(
        `::-p-xpath(//button[starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")])`,
      ),
    type: (keys: string) => page.keyboard.type(keys),
    /** Waits until the texts of what `selector` finds, joined by "|", contain `wanted`. */
    expectText: (selector: string, wanted: string) =>
      expect.poll(() => text(selector)).toContain(wanted),
  };
}

export type Tab = ReturnType<typeof tabOf>;

/**
 * A `test` with tabs of a stock Firefox, which fails on any uncaught error. Puppeteer drives it
 * over WebDriver BiDi: Playwright's own client needs commands that the ESR lacks.
 */
export const test = base.extend<{ newTab: () => Promise<Tab> }, { firefox: Browser }>({
  firefox: [
    async ({ headless }, use) => {
      const firefox = await launch({
        browser: "firefox",
        executablePath: browserPath("firefox"),
        headless,
        defaultViewport: { width: 1280, height: 800 },
        extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
        timeout: 0,
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  newTab: async ({ firefox, baseURL }, provide) => {
    const context = await firefox.createBrowserContext();
    const faults: unknown[] = [];
    await provide(async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error));
      return tabOf(page, baseURL);
    });
    await context.close();
    expect(faults).toEqual([]);
  },
});
