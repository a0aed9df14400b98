/* eslint-disable @typescript-eslint/no-non-null-assertion -- each generation so far has a population */
import type { Observation } from "./observation.ts";
import { scatteredPeriod } from "./scatter.ts";
import { shiftBetween, type Shape } from "./shape.ts";

/** What a run comes to. It `repeats` if it is back at its start, and `settles` if at a later state. */
export type Fate =
  | { kind: "repeats"; period: number; dx: number; dy: number }
  | { kind: "settles"; period: number; generation: number; population: number }
  | { kind: "dies"; generation: number };

/** Periods that objects of constant population often have, or multiples of them. */
const HIDDEN_PERIODS = [4, 12, 60, 840];

/**
 * Runs a generation at a time, watching the population, which is cheap. Shapes are compared only
 * where it matches that of the start or of the latest checkpoint, and checkpoints lie ever further
 * apart, so a cycle of any length is caught.
 */
export function findFate(run: Observation, maxGenerations: number): Fate | undefined {
  const populations = [run.population];
  const toStart = run.bookmark();
  const start = new Checkpoint(run);
  let checkpoint = start;
  for (let generation = 0; ;) {
    if (populations[generation] === 0 && !run.fillsVoid) return { kind: "dies", generation };
    if (generation === maxGenerations) return scatter(run, populations);
    const population = run.advance();
    generation = populations.push(population) - 1;

    const shift = start.shiftNow(population);
    if (shift) return { kind: "repeats", period: generation, ...shift };
    if (checkpoint !== start && checkpoint.shiftNow(population)) {
      const period = generation - checkpoint.generation;
      run.conclude();
      toStart();
      const onset = cycleOnset(
        run,
        populationOnset(populations, period),
        checkpoint.generation,
        period,
      );
      return { kind: "settles", period, generation: onset, population: populations[onset]! };
    }
    if (generation >= Math.max(checkpoint.generation * 1.25, checkpoint.generation + 8)) {
      const scattered = scatter(run, populations);
      if (scattered) return scattered;
      checkpoint = new Checkpoint(run);
    }
  }
}

/** A generation that later ones are compared with. */
class Checkpoint {
  readonly generation: number;
  readonly #run: Observation;
  readonly #outline: string;
  readonly #shape: Shape;

  constructor(run: Observation) {
    this.#run = run;
    this.generation = run.generation;
    this.#shape = run.shape();
    this.#outline = run.outline();
  }

  /** How far the cells have moved since, if they are otherwise the same. */
  shiftNow(population: number) {
    const run = this.#run;
    const mayMatch =
      population === this.#shape.cells.length &&
      (run.generation - this.generation) % run.beat === 0 &&
      run.outline() === this.#outline;
    return mayMatch ? shiftBetween(this.#shape, run.shape(), run.rule) : undefined;
  }
}

/** The first generation from which the population repeats with this period. */
function populationOnset(populations: readonly number[], period: number, floor = 0): number {
  let onset = populations.length - period;
  while (onset > floor && populations[onset - 1] === populations[onset - 1 + period]) onset--;
  return onset;
}

/** The first generation of a cycle, found by halving. The run is at its start. */
function cycleOnset(run: Observation, earliest: number, latest: number, period: number): number {
  while (earliest < latest) {
    run.skip(earliest - run.generation);
    const toEarliest = run.bookmark();
    const middle = Math.floor((earliest + latest) / 2);
    run.skip(middle - earliest);
    const shape = run.shape();
    run.skip(period);
    if (shiftBetween(shape, run.shape(), run.rule)) latest = middle;
    else earliest = middle + 1;
    toEarliest();
  }
  return earliest;
}

/** If the population has begun to repeat, looks ahead for proof that spaceships are leaving for good. */
function scatter(run: Observation, populations: readonly number[]): Fate | undefined {
  const { generation } = run;
  const beat = run.rule.bounds ? undefined : recentPeriod(populations);
  if (!beat) return undefined;
  const back = run.bookmark();
  const shapes = [run.shape()];
  for (const hidden of HIDDEN_PERIODS) {
    let span = hidden;
    while (span % beat !== 0) span += hidden;
    if (span > generation / 2) break;
    if (span < shapes.length) continue;
    while (shapes.length <= span) {
      run.advance();
      shapes.push(run.shape());
    }
    const period = scatteredPeriod(shapes);
    if (period) {
      const ahead = shapes.slice(1).map(({ cells }) => cells.length);
      const onset = populationOnset([...populations, ...ahead], span);
      return { kind: "settles", period, generation: onset, population: populations[onset]! };
    }
  }
  back();
  return undefined;
}

/** The shortest period that the population has had over the last eighth of the run. */
function recentPeriod(populations: readonly number[]): number | undefined {
  const window = Math.ceil(populations.length / 8);
  for (let period = 1; period <= window; period++) {
    const floor = populations.length - window - period;
    if (populationOnset(populations, period, floor) === floor) return period;
  }
  return undefined;
}
