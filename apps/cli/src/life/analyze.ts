import { analyze, type Analysis } from "@parlour/life";
import { grouped } from "./count.ts";
import { budgetFor, reportOnEach } from "./each.ts";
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

const MAX_GENERATIONS = 10_000_000;

export async function printAnalysis(files: string[], options: AnalyzeOptions): Promise<void> {
  const budget = budgetFor(options.generations, MAX_GENERATIONS);
  await reportOnEach(files, options, (pattern) => {
    const analysis = analyze(pattern, budget);
    // A key that does not apply is there all the same, for scripts.
    const fields = Object.entries(analysis).map(([key, value]) => [key, value ?? null] as const);
    return { json: Object.fromEntries(fields), text: textOf(analysis) };
  });
}

function textOf(analysis: Analysis): string {
  const {
    kind,
    name,
    period,
    dx = 0,
    dy = 0,
    apgcode,
    generation,
    population,
    growth,
    source,
  } = analysis;
  const rows = {
    Kind: source?.kind ?? (growth ? "grows" : KIND_NAMES[kind]),
    Makes: source?.makes.map((object) => object.name ?? object.apgcode).join(", "),
    Growth: growth && `${grouped(growth.cells)} cells every ${grouped(growth.period)} generations`,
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
