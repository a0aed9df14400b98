import fc from "fast-check";
import { vi } from "vitest";

// Files share a process, but not what a module has cached, such as compiled WebAssembly.
vi.resetModules();

// Property tests repeat exactly. FUZZ_SEED and FUZZ_RUNS make a longer search by hand.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
