import { createBoard, type Board } from "@parlour/life";

export const SEEDS = 10;
export const GENERATIONS = 200;
export const PLOT_SIDE = 7;
/** Life spreads at most half a cell a generation, so no colony meets the edge. */
export const FIELD_SIDE = 256;

/** Planted cells, each as `y * PLOT_SIDE + x`. */
export type Plot = readonly number[];

/** A plot's cells in the middle of a field of its own. */
export function plant(plot: Plot): Board {
  const board = createBoard({ width: FIELD_SIDE, height: FIELD_SIDE, edges: "dead" });
  for (const [x, y] of placesOf(plot)) board.set(x, y, true);
  return board;
}

export function placesOf(plot: Plot): [x: number, y: number][] {
  const corner = (FIELD_SIDE - PLOT_SIDE) >> 1;
  return plot.map((cell) => [corner + (cell % PLOT_SIDE), corner + Math.floor(cell / PLOT_SIDE)]);
}

const censuses = new WeakMap<Plot, number[]>();

/** A colony's population at each generation, from 0 to the last. */
export function censusOf(plot: Plot): readonly number[] {
  let census = censuses.get(plot);
  if (!census) {
    const board = plant(plot);
    census = [board.population];
    while (board.generation < GENERATIONS) {
      board.step();
      census.push(board.population);
    }
    censuses.set(plot, census);
  }
  return census;
}
