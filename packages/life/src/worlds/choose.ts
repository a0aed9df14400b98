/** Chooses the kind of world that suits a rule and its cells. No other file names the kinds. */
import { LifeError } from "../error.ts";
import { createPattern, treeOf, type Pattern } from "../pattern/pattern.ts";
import type { Bounds } from "../rule/bounds.ts";
import { Enclosure } from "./bounded/enclosure.ts";
import { GridWorld, limitExceededBy } from "./bounded/grid-world.ts";
import { TiledPlane } from "./tiles/tiled-plane.ts";
import type { World, WorldOptions } from "./world.ts";

/** Up to this many cells, a board's kernel is quick whatever is on the grid. */
export const SMALL_GRID = 1 << 24;
/** A larger grid is worth stepping whole once one cell in this many is occupied. */
const SPARSE = 1024n;

/** The world to start in. The pattern has the options' rule. */
export function createWorld(options: WorldOptions, pattern: Pattern | undefined): World {
  const { bounds } = options.rule;
  if (bounds && suitsGrid(options, bounds, () => pattern?.population ?? 0n)) {
    const grid = new GridWorld(options, bounds);
    if (pattern) grid.place(pattern, 0n, 0n);
    return grid;
  }
  const plane = bounds ? new Enclosure(options, bounds) : new TiledPlane(options);
  if (pattern) plane.load(treeOf(pattern));
  return plane;
}

/** The world to take the next step in: this one, or one of a better kind with the same cells. */
export function worldToAdvance(world: World, options: WorldOptions): World {
  const { bounds, text } = options.rule;
  const hasFilled =
    bounds && world instanceof Enclosure && suitsGrid(options, bounds, () => world.population());
  return hasFilled ? createWorld(options, createPattern(world.toTree(), { rule: text })) : world;
}

function suitsGrid(options: WorldOptions, bounds: Bounds, population: () => bigint): boolean {
  const { rule } = options;
  const cells = bounds.width * bounds.height;
  if (cells === 0) return false;
  const limit = limitExceededBy(options, bounds);
  if (!rule.table[0]) return !limit && (cells <= SMALL_GRID || population() * SPARSE >= cells);
  if (!limit) return true;
  throw new LifeError(
    "LIMIT_EXCEEDED",
    `Under B0 a grid is held whole, and that of ${rule.text} is over the ${limit}`,
  );
}
