/** What a second core gains on a 35% soup on a torus. Both cores must be idle. */
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { createBoard, formatPattern } from "../dist/index.js";
import { createParallelBoard } from "../dist/parallel.js";
import { printTable, timed } from "./golly.ts";
import { soup } from "./soup.ts";

const RUNS = 7;
const GENERATIONS = 1000;
/** Time for a thread to start, which is loading and so left out. */
const START_MS = 500;

async function run(create, side) {
  const board = soup(side, {}, create);
  await setTimeout(START_MS);
  const times = Array.from({ length: RUNS }, () => timed(() => board.step(GENERATIONS)).seconds);
  const seconds = times.toSorted((a, b) => a - b)[RUNS >> 1];
  return { seconds, cells: formatPattern(board.toPattern()) };
}

const rows = [];
for (const side of [2048, 4096, 8192]) {
  const one = await run(createBoard, side);
  const two = await run(createParallelBoard, side);
  if (one.cells !== two.cells) throw new Error(`Two cores differ from one at ${side}²`);
  const milliseconds = [one, two].map(({ seconds }) => `${Math.round(seconds * 1000)} ms`);
  rows.push([`${side}²`, ...milliseconds, `${(one.seconds / two.seconds).toFixed(2)}×`]);
}
console.log(`Cores available: ${availableParallelism()}\n`);
printTable(["Size", "createBoard", "createParallelBoard", "Gain"], rows);
