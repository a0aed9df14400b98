/** An average over matches, with its uncertainty. */
export interface Estimate {
  /** Wins less losses a match. */
  readonly score: number;
  /** The true average lies within this of `score`, with 95% confidence. */
  readonly margin: number;
}

/** Student's t at 97.5%, by degrees of freedom. The series is within 0.2% from four up. */
const studentT = (freedom: number) =>
  [12.706, 4.303, 3.182][freedom - 1] ??
  1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of two or more samples, and its margin of error. */
export function estimate(samples: readonly number[]): Estimate {
  const score = mean(samples);
  const freedom = samples.length - 1;
  const spread = mean(samples.map((sample) => (sample - score) ** 2));
  return { score, margin: studentT(freedom) * Math.sqrt(spread / freedom) };
}
