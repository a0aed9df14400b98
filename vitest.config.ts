import { quickpickle } from "quickpickle";
import { defineConfig } from "vitest/config";

const root = process.cwd();

const project = (name: string, files: string) => ({
  plugins: [quickpickle()],
  test: {
    name,
    root,
    include: [`${name}/**/${files}`],
    setupFiles: [`${import.meta.dirname}/scripts/set-up-${name}.ts`],
    // A process for each file would take longer to start than most files take to run.
    isolate: false,
    // Only a guard against a hang: speed is shown by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

/** Runs the tests and features of the package in the working directory. */
export default defineConfig({
  test: { root, projects: [project("tests", "*.test.ts"), project("features", "*.feature")] },
});
