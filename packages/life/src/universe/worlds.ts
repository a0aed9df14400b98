/** Chooses where a universe keeps its cells, so that its user need not. */
import { MAX_SIDE, MAX_CELLS } from "../board/grid.ts";
import { Layout } from "../board/layout.ts";
import { LifeError } from "../error.ts";
import { treeOf, type Pattern } from "../pattern/pattern.ts";
import type { Bounds } from "../rule/bounds.ts";
import { circuitFor, CONWAY } from "../rule/circuit.ts";
import type { Rule } from "../rule/rule.ts";
import { startBackend } from "../wasm/backend.ts";
import { Enclosure } from "./enclosure.ts";
import { GridWorld } from "./grid-world.ts";
import { JsSpace } from "./js-space.ts";
import { Plane } from "./plane.ts";
import { createSimdSpace } from "./simd-space.ts";
import type { Space } from "./space.ts";
import { MAX_MEMORY, Store } from "./store.ts";
import type { World } from "./world.ts";

/** Up to this many cells, a board's kernel is quick whatever is on the grid. */
export const SMALL_GRID = 1 << 24;
/** A larger grid is worth stepping whole once one cell in this many is occupied. */
const SPARSE = 1024n;

/** What a caller chose. The backend is not checked yet. */
export interface Setting {
  readonly rule: Rule;
  readonly memoryLimit: number | undefined;
  readonly backend: unknown;
}

/** The world for a pattern that has the setting's rule. */
export function createWorld(setting: Setting, pattern: Pattern | undefined): World {
  const { rule, memoryLimit, backend } = setting;
  const { bounds } = rule;
  if (bounds && suitsGrid(setting, bounds, () => pattern?.population ?? 0n)) {
    const grid = new GridWorld(rule, bounds, backend);
    if (pattern) grid.place(pattern, 0n, 0n);
    return grid;
  }
  const circuit = circuitFor(rule);
  const space = startBackend<Space>(
    backend,
    () => createSimdSpace(circuit),
    () => new JsSpace(circuit === CONWAY ? undefined : circuit),
  );
  const store = new Store(space, rule.states, memoryLimit);
  const plane = bounds ? new Enclosure(store, rule, bounds) : new Plane(store, rule);
  if (pattern) plane.load(treeOf(pattern));
  return plane;
}

/** Whether a bounded world that began nearly empty has filled enough to be made anew. */
export function hasOutgrown(world: World, setting: Setting): boolean {
  const { bounds } = setting.rule;
  return (
    !!bounds && world instanceof Enclosure && suitsGrid(setting, bounds, () => world.population())
  );
}

function suitsGrid(
  { rule, memoryLimit = MAX_MEMORY }: Setting,
  bounds: Bounds,
  population: () => bigint,
): boolean {
  const { width, height } = bounds;
  const cells = width * height;
  if (cells === 0) return false;
  const isPossible = cells <= MAX_CELLS && Math.max(width, height) <= MAX_SIDE;
  // One more copy is kept, to notice repeats by.
  const fits = isPossible && 2 * 4 * new Layout(bounds, rule.states).size <= memoryLimit;
  if (!rule.table[0]) return fits && (cells <= SMALL_GRID || population() * SPARSE >= cells);
  if (fits) return true;
  const limit = isPossible
    ? `memoryLimit of ${memoryLimit} bytes`
    : `limit of ${MAX_CELLS} cells, and ${MAX_SIDE} a side`;
  throw new LifeError(
    "LIMIT_EXCEEDED",
    `Under B0 a grid is held whole, and that of ${rule.text} is over the ${limit}`,
  );
}
