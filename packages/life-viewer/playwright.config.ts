import { defineConfig } from "@playwright/test";
import { browserPath } from "../../scripts/browser.js";

export default defineConfig({
  testDir: "e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only guards against a hang: speed is shown by the benchmark.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: browserPath(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
