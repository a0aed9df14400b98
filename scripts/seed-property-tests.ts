import fc from "fast-check";

// Property tests repeat exactly. FUZZ_SEED and FUZZ_RUNS make a longer search by hand.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
