import type { Pair } from "../stored-game.ts";

const MAX_SAMPLES = 200n;

/**
 * Adds the latest sample to a game's plot. Samples from a future that was undone are dropped, and
 * the rest are thinned to even spacing, so that the plot never grows.
 */
export function withSample(trend: readonly Pair[], generation: bigint, population: bigint): Pair[] {
  const past = trend.filter(([at]) => BigInt(at) < generation);
  const first = BigInt(past[0]?.[0] ?? generation);
  let spacing = 1n;
  while (spacing * MAX_SAMPLES < generation - first) spacing *= 2n;
  const slots = past.map(([at]) => (BigInt(at) - first) / spacing);
  const kept = past.filter((_, index) => slots[index] !== slots[index - 1]);
  return [...kept, [String(generation), String(population)]];
}
