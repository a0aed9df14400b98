/** A 35% soup on a torus: other rules beside Golly, speed by size, and memory. Loading is left out. */
import { setTimeout } from "node:timers/promises";
import { createBoard } from "../dist/index.js";
import { printTable, printVersion } from "./golly.ts";
import { BACKENDS, raceBoards, timeBoard } from "./races.ts";
import { soup } from "./soup.ts";

const billions = (side, generations, seconds) =>
  ((side * side * generations) / seconds / 1e9).toFixed(1);

function compareSizes() {
  const rows = [64, 512, 2048, 8192].map((side) => [
    `${side}²`,
    ...BACKENDS.map((backend) => {
      const generations = Math.min(1000, 2 ** 32 / side ** 2);
      return billions(side, generations, timeBoard(soup(side, { backend }), generations).median);
    }),
  ]);
  printTable(["Size", ...BACKENDS.map((backend) => `Billion cells a second, ${backend}`)], rows);
}

/** The bytes in use, in and out of JavaScript's heap. WebAssembly memory is among them. */
async function bytesInUse() {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await setTimeout(20);
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function weigh(count, side) {
  const before = await bytesInUse();
  const boards = Array.from({ length: count }, () => createBoard({ width: side, height: side }));
  boards.forEach((board) => {
    board.set(0, 0, true);
    board.step();
  });
  const each = ((await bytesInUse()) - before) / count;
  boards.length = 0;
  const left = Math.max(0, (await bytesInUse()) - before);
  const bits = ((each * 8) / side ** 2).toFixed(2);
  return [count, `${side}²`, Math.round(each), bits, `${(left / 1e6).toFixed(1)} MB`];
}

printVersion();
raceBoards([
  { rule: "B36/S23", side: 1024, generations: 1000, algorithm: "QuickLife" },
  { rule: "B2-a/S12", side: 1024, generations: 1000, algorithm: "QuickLife" },
  { rule: "345/2/4", side: 512, generations: 1000, algorithm: "Generations" },
]);
compareSizes();
printTable(
  ["Boards at once", "Size", "Bytes a board", "Bits a cell", "Left once dropped"],
  [await weigh(100_000, 16), await weigh(1000, 512), await weigh(20, 2048), await weigh(2, 8192)],
);
