/**
 * `node bench/convert.js FILE [OUT FORMAT]` reads a file in a fresh process, and writes it if asked.
 * It prints the population, and the seconds since the package was loaded.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { formatPattern, readPattern } from "../dist/index.js";

const [path, out, format] = process.argv.slice(2);
const start = performance.now();
const pattern = await readPattern(readFileSync(path));
if (out) writeFileSync(out, formatPattern(pattern, format));
const seconds = (performance.now() - start) / 1000;
console.log(JSON.stringify({ population: String(pattern.population), seconds }));
