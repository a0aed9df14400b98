import { analyze, type Analysis } from "@parlour/life";
import { UsageError } from "../terminal/failure.ts";
import { grouped } from "./count.ts";
import { reportOnEach } from "./each.ts";
import type { FileOptions } from "./open.ts";

export interface AnalyzeOptions extends FileOptions {
  readonly generations?: bigint;
  readonly json?: boolean;
}

const KIND_NAMES: Record<Analysis["kind"], string> = {
  "still-life": "still life",
  oscillator: "oscillator",
  spaceship: "spaceship",
  dies: "dies out",
  settles: "settles",
  unknown: "unknown: it had not settled when the search stopped; --generations looks further",
};

/** The engine's largest budget, so that a number of generations which was asked for is run. */
const MAX_WORK = 1e12;
const MAX_GENERATIONS = 10_000_000;

export async function printAnalysis(files: string[], options: AnalyzeOptions): Promise<void> {
  const { generations } = options;
  if (generations !== undefined && (generations < 1 || generations > MAX_GENERATIONS)) {
    throw new UsageError(`--generations must be from 1 to ${grouped(MAX_GENERATIONS)}`);
  }
  const budget =
    generations === undefined ? {} : { maxGenerations: Number(generations), maxWork: MAX_WORK };
  await reportOnEach(files, options, (pattern) => {
    const analysis = analyze(pattern, budget);
    // Every key is always there, for scripts.
    const fields = Object.entries(analysis).map(([key, value]) => [key, value ?? null] as const);
    return { json: Object.fromEntries(fields), text: textOf(analysis) };
  });
}

function textOf(analysis: Analysis): string {
  const { kind, name, period, dx = 0, dy = 0, apgcode, generation, population } = analysis;
  const rows = {
    Kind: KIND_NAMES[kind],
    Name: name,
    Period: period,
    Moves: kind === "spaceship" ? `(${dx}, ${dy}) each period` : undefined,
    Generation: generation,
    Population: population,
    apgcode,
  };
  return Object.entries(rows)
    .filter(([, value]) => value !== undefined)
    .map(
      ([label, value]) =>
        label.padEnd(12) + (typeof value === "number" ? grouped(value) : String(value)),
    )
    .join("\n");
}
