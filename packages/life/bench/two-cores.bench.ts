/**
 * What a second core would gain. Each of two threads steps half a torus, with spare rows above and
 * below, and they trade those rows whenever the generations have used them up. The last column, two
 * halves that never trade, is the most that any design could gain on the machine.
 */
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { Grid, sameCells } from "../src/board/grid.ts";
import { fillSoup } from "../src/board/soup.ts";
import { seededRandom } from "../src/random.ts";
import { parseRule } from "../src/rule/rule.ts";
import { printTable, timed } from "./golly.ts";

const SPARE = 16;
const RUNS = 15;
const CELLS_A_RUN = 2 ** 31;
/** Keeps the two threads' counters on different cache lines. */
const APART = 32;

const gridOf = (width, height) =>
  new Grid({ width, height, edges: "wrap" }, parseRule("B3/S23"), "simd");

const rowsOf = ({ words, live, layout }, y, count) =>
  words.subarray(live + y * layout.stride, live + (y + count) * layout.stride);

const fastest = (work) => Math.min(...Array.from({ length: RUNS }, () => timed(work).seconds));

/** Steps half `id` of `whole`, which is in shared memory, and puts the result back. */
function stepHalf(id, { side, generations, whole, counters, trades }) {
  const height = side / 2;
  const grid = gridOf(side, height + 2 * SPARE);
  const { stride } = grid.layout;
  const shared = (y, count) => {
    const first = (id * height + y + side) % side;
    return whole.subarray(first * stride, (first + count) * stride);
  };
  const meet = () => {
    const turn = Atomics.add(counters, id * APART, 1) + 1;
    while (Atomics.load(counters, (1 - id) * APART) < turn);
  };
  const trade = () => {
    for (const y of [0, height - SPARE]) shared(y, SPARE).set(rowsOf(grid, SPARE + y, SPARE));
    meet();
    for (const y of [-SPARE, height]) rowsOf(grid, SPARE + y, SPARE).set(shared(y, SPARE));
    meet();
  };
  rowsOf(grid, SPARE, height).set(shared(0, height));
  meet();
  const seconds = fastest(() => {
    for (let done = 0; done < generations; done += SPARE) {
      if (trades) trade();
      grid.step(SPARE);
    }
    meet();
  });
  shared(0, height).set(rowsOf(grid, SPARE, height));
  return seconds;
}

const sharedWords = (length) => new Int32Array(new SharedArrayBuffer(length * 4));

async function onTwoCores(worker, start, generations, trades) {
  const side = start.layout.width;
  const whole = sharedWords(side * start.layout.stride);
  whole.set(rowsOf(start, 0, side));
  const job = { side, generations, whole, counters: sharedWords(2 * APART), trades };
  worker.postMessage(job);
  const seconds = stepHalf(0, job);
  await once(worker, "message");
  const grid = gridOf(side, side);
  rowsOf(grid, 0, side).set(whole);
  return { grid, seconds };
}

async function compare(worker, side) {
  const generations = Math.max(SPARE, CELLS_A_RUN / side ** 2);
  const grid = gridOf(side, side);
  fillSoup(grid, { density: 0.35, random: seededRandom(1) });
  const together = await onTwoCores(worker, grid, generations, true);
  const apart = await onTwoCores(worker, grid, generations, false);
  const alone = fastest(() => grid.step(generations));
  if (!sameCells(grid, together.grid)) throw new Error(`Two cores differ from one at ${side}²`);
  const rate = (seconds) => ((side ** 2 * generations) / seconds / 1e9).toFixed(1);
  const gain = ({ seconds }) => `${(alone / seconds).toFixed(2)}×`;
  return [`${side}²`, rate(alone), rate(together.seconds), gain(together), gain(apart)];
}

if (availableParallelism() < 2) {
  console.log("This process has only one core.\n");
} else if (isMainThread) {
  // A worker does not inherit the loader that reads TypeScript.
  const start = `import("tsx/esm/api").then(({ register }) => (register(), import("${import.meta.url}")))`;
  const worker = new Worker(start, { eval: true, execArgv: [] });
  await once(worker, "message");
  const rows = [];
  for (const side of [2048, 4096, 8192, 16384]) rows.push(await compare(worker, side));
  await worker.terminate();
  printTable(["Size", "Billion cells a second, one core", "Two cores", "Gain", "Ceiling"], rows);
} else {
  parentPort.on("message", (job) => parentPort.postMessage(stepHalf(1, job)));
  parentPort.postMessage("ready");
}
