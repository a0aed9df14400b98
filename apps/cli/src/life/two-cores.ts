import { setImmediate } from "node:timers/promises";
import { describeRule, type Pattern, type StepOptions } from "@parlour/life";
import { suitsBoard } from "./rules.ts";

/** `createParallelBoard` uses one core below these. */
const MIN_CELLS = 2 ** 21;
const MIN_ROWS = 256;
/** Past these a board takes too much memory, and a stride too long for Ctrl-C to wait. */
const MAX_CELLS = 2 ** 28;
const MAX_SIDE = 2 ** 20;
/** On an emptier grid a universe can pass over the empty space. */
const MIN_DENSITY = 1 / 1024;
/** Fewer would not earn back the copying of the cells to a board and back. */
const MIN_GENERATIONS = 8000n;
/** The generations between looks at the population. Most short periods divide it. */
const STRIDE = 240;

/** Whether a jump is long enough, on a grid that is large and full enough, for two cores to pay. */
export function suitsTwoCores(pattern: Pattern, generations: bigint): boolean {
  const { width = 0, height = 0 } = describeRule(pattern).grid ?? {};
  const cells = width * height;
  return (
    generations >= MIN_GENERATIONS &&
    pattern.generation < Number.MAX_SAFE_INTEGER / 2 &&
    cells >= MIN_CELLS &&
    cells <= MAX_CELLS &&
    height >= MIN_ROWS &&
    Math.max(width, height) <= MAX_SIDE &&
    pattern.population >= cells * MIN_DENSITY &&
    suitsBoard(pattern)
  );
}

/**
 * Takes a pattern part of the way through a jump, on two cores, and leaves the rest to a universe.
 * It stops once the population repeats itself, since only a universe can skip a cycle, or when it
 * is aborted. The result has no name, author or comments.
 */
export async function startOnTwoCores(
  pattern: Pattern,
  generations: bigint,
  { signal, onProgress }: StepOptions = {},
): Promise<Pattern> {
  const { createParallelBoard } = await import("@parlour/life/parallel");
  const board = createParallelBoard({ pattern });
  const changes = new Set<string>();
  for (let done = STRIDE; done < generations && !signal?.aborted; done += STRIDE) {
    const before = board.population;
    board.step(STRIDE);
    const change = `${before} to ${board.population}`;
    if (changes.has(change)) break;
    changes.add(change);
    onProgress?.({ generation: BigInt(board.generation), fraction: done / Number(generations) });
    await setImmediate();
  }
  return board.toPattern();
}
