import { safeText } from "./text.ts";

const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

/**
 * Runs `work` with a progress bar on standard error, if that is a terminal and the work is long.
 * `work` reports the share done, from 0 to 1, as often as it likes.
 */
export async function withProgress<Result>(
  work: (report: (share: number, label: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  const firstDraw = performance.now() + FIRST_DRAW_MS;
  let nextDraw = firstDraw;
  try {
    return await work((share, label) => {
      if (!stderr.isTTY || performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      const line = `${bar} ${String(Math.floor(share * 100)).padStart(3)}%  ${safeText(label)}`;
      // A line that wraps could not be erased.
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    });
  } finally {
    if (nextDraw > firstDraw) stderr.write(CLEAR_LINE);
  }
}
