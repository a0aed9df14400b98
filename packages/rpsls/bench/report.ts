import { estimate, type Estimate } from "../src/estimate.ts";

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value) / values.length;

export const times = <Value>(count: number, make: (index: number) => Value) =>
  Array.from({ length: count }, (_, index) => make(index));

export const withMargin = ({ score, margin }: Estimate, digits = 0) =>
  `${score.toFixed(digits)} ± ${margin.toFixed(digits)}`;

/** The average over a fixed field, given each opponent's matches. Only the matches are chance. */
export function overField(matches: number[][]): Estimate {
  const variances = matches.map((leads) => {
    const centre = mean(leads);
    return mean(leads.map((lead) => (lead - centre) ** 2)) / (leads.length - 1);
  });
  return {
    score: mean(matches.map(mean)),
    margin: 2 * Math.sqrt(mean(variances) / matches.length),
  };
}

export const summarise = (samples: number[], digits = 0) => withMargin(estimate(samples), digits);

export function printTable(heading: string[], rows: (string | number)[][]): void {
  const lines = [heading, heading.map((_, column) => (column === 0 ? "---" : "--:")), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
