/** A frame's milliseconds of stepping, which all playing viewers share. The rest is for drawing. */
const SLICE = 12;
/** Steps that are later than this many milliseconds are not made up for. */
const MAX_BACKLOG = 100;
/** A step that is all but due is made, so that a speed of 60 is one step in each of 60 frames. */
const EARLY = 0.25;

let playing = 0;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Calls `step` as steps fall due, once a frame at most, until `signal` aborts. */
export async function pace(
  speed: () => number,
  step: (steps: number, milliseconds: number) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  playing++;
  try {
    for (let stepped = performance.now(); !signal.aborted;) {
      const [began, interval] = [performance.now(), 1000 / speed()];
      stepped = Math.max(stepped, began - interval - MAX_BACKLOG);
      const due = interval ? Math.floor((began - stepped) / interval + EARLY) : Infinity;
      if (due > 0) await step(due, SLICE / playing);
      if (due > 0 && interval) stepped += due * interval;
      // A hidden tab has no frames, and so rests here.
      if (performance.now() - began < SLICE || document.hidden) await nextFrame();
    }
  } finally {
    playing--;
  }
}
