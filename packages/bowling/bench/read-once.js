import { readSheet } from "@parlour/bowling/sheet";
import { readFileSync } from "node:fs";

const [file, size] = process.argv.slice(2);
const bytes = readFileSync(file);
// A short reading first, so that compiling the reader does not flatter the larger sheet.
readSheet(bytes.subarray(0, 100_000));
globalThis.gc();

const before = process.memoryUsage();
const start = performance.now();
const sheet = readSheet(bytes);
const ms = performance.now() - start;
const peak = (process.resourceUsage().maxRSS * 1024 - before.rss) / 1e6;
globalThis.gc();
const kept = (process.memoryUsage().heapUsed - before.heapUsed) / 1e6;

if (sheet.games.length !== Number(size)) throw new Error("Some games were not read");
console.log(JSON.stringify({ ms, kept, peak }));
