import { analyze, type Analysis } from "@parlour/life";
import { UsageError } from "../terminal/failure.ts";
import { print, printJson } from "../terminal/output.ts";
import { grouped } from "./count.ts";
import { openPattern, type FileOptions } from "./open.ts";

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

export async function printAnalysis(file: string, options: AnalyzeOptions): Promise<void> {
  const { generations, json } = options;
  if (generations !== undefined && (generations < 1 || generations > MAX_GENERATIONS)) {
    throw new UsageError(`--generations must be from 1 to ${grouped(MAX_GENERATIONS)}`);
  }
  const { pattern } = await openPattern(file, options);
  const budget =
    generations === undefined ? {} : { maxGenerations: Number(generations), maxWork: MAX_WORK };
  const analysis = analyze(pattern, budget);
  if (json) {
    // Every key is always there, for scripts.
    const fields = Object.entries(analysis).map(([key, value]) => [key, value ?? null] as const);
    printJson(Object.fromEntries(fields));
    return;
  }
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
  for (const [label, value] of Object.entries(rows)) {
    if (value === undefined) continue;
    print(`${label.padEnd(12)}${typeof value === "number" ? grouped(value) : value}`);
  }
}
