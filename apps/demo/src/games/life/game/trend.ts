export interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

const MAX_SAMPLES = 200n;

/**
 * Adds the latest sample to a game's history. Samples from a future that was undone are dropped,
 * and the rest are thinned to even spacing, so that the history never grows.
 */
export function withSample(trend: readonly Sample[], latest: Sample): Sample[] {
  const past = trend.filter(({ generation }) => generation < latest.generation);
  const first = past[0]?.generation ?? latest.generation;
  let spacing = 1n;
  while (spacing * MAX_SAMPLES < latest.generation - first) spacing *= 2n;
  const slot = (sample?: Sample) => sample && (sample.generation - first) / spacing;
  return [...past.filter((sample, index) => slot(sample) !== slot(past[index - 1])), latest];
}
