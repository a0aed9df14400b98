import type { Kernel } from "./kernel.ts";
import type { Layout } from "./layout.ts";

/** Rows are taken in bands of about this many words, which stay in the fastest cache. */
const BAND_WORDS = 4096;
const FEWEST_ROWS = 16;

/** Steps the board in a kernel's memory, whose live cells are in plane `live`. */
export function advance(
  kernel: Kernel,
  layout: Layout,
  states: number,
  live: number,
  generations: number,
): void {
  const { words } = kernel;
  const { height, columns, stride, planeSize } = layout;
  const band = Math.max(FEWEST_ROWS, (BAND_WORDS / stride) & -2);
  const dying = layout.origin(2);
  for (let done = 0; done < generations; done++) {
    const from = layout.origin(live);
    const to = layout.origin((live ^= 1));
    layout.fillEnds(words, from);
    layout.fillSides(words, from - stride, 2);
    for (let y = 0; y < height; y += band) {
      const rows = Math.min(band, height - y);
      const at = y * stride;
      layout.fillSides(words, from + at + stride, rows);
      kernel.stepRows(from + at, to + at, rows, columns, stride);
      if (states > 2) {
        kernel.ageWords(from + at, to + at, rows * stride, dying + at, planeSize, states - 1);
      }
    }
  }
}
