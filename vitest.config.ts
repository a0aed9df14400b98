import { globSync } from "tinyglobby";
import { quickpickle } from "quickpickle";
import { defineConfig } from "vitest/config";

/** Runs the tests and features of the package in the working directory. */
export default defineConfig({
  plugins: [quickpickle()],
  test: {
    root: process.cwd(),
    include: ["tests/**/*.test.{ts,tsx}", "features/**/*.feature"],
    setupFiles: [
      `${import.meta.dirname}/scripts/seed-property-tests.ts`,
      ...globSync("features/**/*steps.ts", { absolute: true }),
    ],
    // Only a guard against a hang: speed is shown by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
