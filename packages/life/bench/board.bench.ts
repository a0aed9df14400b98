/** A 35% soup on a torus: speed beside Golly, speed by size, and memory. Loading is left out. */
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createBoard, formatPattern, parsePattern } from "../dist/index.js";
import { bgolly, printTable, scratchFile, timed } from "./golly.ts";
import { soup } from "./soup.ts";

const BACKENDS = ["simd", "js"];
const RUNS = 5;

const RACES = [
  { rule: "B3/S23", side: 2048, generations: 1000, algorithm: "QuickLife" },
  // Golly slows down as a torus runs on, so a short race is its best case.
  { rule: "B3/S23", side: 2048, generations: 100, algorithm: "QuickLife" },
  { rule: "B36/S23", side: 1024, generations: 1000, algorithm: "QuickLife" },
  { rule: "B2-a/S12", side: 1024, generations: 1000, algorithm: "QuickLife" },
  { rule: "345/2/4", side: 512, generations: 1000, algorithm: "Generations" },
];

/** Runs copies of a board, and gives the first run's seconds, the median's, and the last copy. */
function timeBoard(start, generations) {
  let board;
  const seconds = Array.from({ length: RUNS }, () => {
    board = start.clone();
    return timed(() => board.step(generations)).seconds;
  });
  return { board, first: seconds[0], median: seconds.toSorted((a, b) => a - b)[RUNS >> 1] };
}

/** Golly's own clock, from the loaded pattern to the last generation, with no counting between. */
function timeGolly(start, generations, algorithm) {
  const input = scratchFile("start.rle", formatPattern(start.toPattern()));
  const end = scratchFile("end.rle");
  const { output } = bgolly("-a", algorithm, "-m", `${generations}`, "-b", "-q", "-o", end, input);
  const clock = [...output.matchAll(/^([\d.e-]+) [\d,]+$/gm)].map(([, seconds]) => Number(seconds));
  const { population } = parsePattern(readFileSync(end, "utf8"));
  return { population: Number(population), seconds: clock.at(-1) - clock[0] };
}

const milliseconds = (seconds) => `${Math.round(seconds * 1000).toLocaleString("en")} ms`;
const billions = (side, generations, seconds) =>
  ((side * side * generations) / seconds / 1e9).toFixed(1);

function raceGolly() {
  const rows = RACES.flatMap(({ rule, side, generations, algorithm }) => {
    const ours = BACKENDS.map((backend) => timeBoard(soup(side, { rule, backend }), generations));
    const golly = timeGolly(soup(side, { rule }), generations, algorithm);
    return ours.map(({ board, first, median }) => {
      if (board.population !== golly.population) {
        throw new Error(`${rule}: ${board.population} cells here, ${golly.population} in Golly`);
      }
      return [
        ...[rule, `${side}², ${generations}`, board.population, board.backend],
        ...[first, median, golly.seconds].map(milliseconds),
        `${(golly.seconds / median).toFixed(1)}×`,
      ];
    });
  });
  const times = ["First run", "Median", "bgolly", "Against bgolly"];
  printTable(["Rule", "Size, generations", "Population", "Backend", ...times], rows);
}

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

raceGolly();
compareSizes();
printTable(
  ["Boards at once", "Size", "Bytes a board", "Bits a cell", "Left once dropped"],
  [await weigh(100_000, 16), await weigh(1000, 512), await weigh(20, 2048), await weigh(2, 8192)],
);
