export interface Pace {
  /** Steps a second, or 0 for as many as the engine can make. */
  readonly speed: number;
  /** A step is 2 to the power of this many generations. */
  readonly power: number;
}

/** At full speed the worker still answers the page this often, in milliseconds. */
const SLICE = 6;
/** A hidden tab asks for no frames, and its game waits after this many milliseconds. */
const MAX_UNWATCHED_MS = 1000;

/** Times the steps of a playing game. */
export function createPacer() {
  let pace: Pace = { speed: 1, power: 0 };
  let due = 0;
  let unwatchedSince: number | undefined;
  let wake: (() => void) | undefined;

  return {
    setPace(next: Pace) {
      pace = next;
      due = Math.min(due, performance.now() + (next.speed && 1000 / next.speed));
    },
    holdFor(milliseconds: number) {
      due = performance.now() + milliseconds;
    },
    noteWatched() {
      unwatchedSince = undefined;
      wake?.();
    },
    /** Waits for the next step's time and makes it; at full speed, makes a slice of them. */
    async turn(step: (generations: bigint) => Promise<void>, signal: AbortSignal) {
      if (performance.now() - (unwatchedSince ?? Infinity) > MAX_UNWATCHED_MS) {
        await until((done) => (wake = done), signal);
      }
      await until((done) => after(due - performance.now(), done), signal);
      const began = performance.now();
      const { speed, power } = pace;
      do await step(1n << BigInt(power));
      while (speed === 0 && performance.now() - began < SLICE);
      // Keeping to the grid of times holds the rate; a late step is not made up for in a rush.
      due = speed === 0 ? 0 : Math.max(due + 1000 / speed, began);
      unwatchedSince ??= performance.now();
    },
  };
}

/** Calls back in a later task. A timer would wait at least 4 ms, however little is asked. */
function after(milliseconds: number, done: () => void): void {
  if (milliseconds > 0) {
    setTimeout(done, milliseconds);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    done();
  };
  port2.postMessage(null);
}

async function until(begin: (done: () => void) => void, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await new Promise<void>((resolve) => {
    const done = () => {
      signal.removeEventListener("abort", done);
      resolve();
    };
    signal.addEventListener("abort", done);
    begin(done);
  });
  signal.throwIfAborted();
}
