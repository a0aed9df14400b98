/** Reading and writing files in a fresh process, beside `bgolly`, and the time that `analyze` takes. */
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { analyze, formatPattern, readPattern, withRule } from "../dist/index.js";
import {
  bgolly,
  lastPopulation,
  patternFile,
  printTable,
  printVersion,
  scratchFile,
  timed,
} from "./golly.ts";
import { soup } from "./soup.ts";

const best = (measure: () => number) => Math.min(measure(), measure(), measure());
const milliseconds = (seconds: number) => Math.round(seconds * 1000);

function compare(path: string, format?: "rle" | "macrocell") {
  const out = format && scratchFile(format === "rle" ? "out.rle" : "out.mc");
  const load = ["-a", "HashLife", "-m", "0"];
  const ours = best(() => {
    const args = [join(import.meta.dirname, "convert.js"), path, ...(out ? [out, format] : [])];
    const { population, seconds } = JSON.parse(
      execFileSync(process.execPath, args, { encoding: "utf8" }),
    );
    if (BigInt(population) === lastPopulation(bgolly(...load, out ?? path).output)) return seconds;
    throw new Error(`${path}: Golly has another population`);
  });
  const golly = best(() => bgolly(...load, "-q", "-q", ...(out ? ["-o", out] : []), path).seconds);
  const job = format ? `read, write ${format}` : "read";
  const ratio = `${(golly / ours).toFixed(1)}×`;
  return [basename(path), statSync(path).size, job, milliseconds(ours), milliseconds(golly), ratio];
}

printVersion();
const large = scratchFile("soup-2048.rle", formatPattern(withRule(soup(2048).toPattern(), "Life")));
printTable(
  ["File", "Bytes", "Job", "Ours, ms", "Golly, ms", "Against Golly"],
  [
    compare(large),
    compare(large, "rle"),
    compare(large, "macrocell"),
    compare(patternFile("Turing-Machine-3-state.rle")),
    compare(patternFile("metapixel-galaxy.mc.gz")),
    compare(patternFile("metapixel-galaxy.mc.gz"), "macrocell"),
  ],
);

const rows = [];
for (const name of ["acorn.lif", "lidka-predecessor.rle", "agar-p3.rle", "breeder.lif"]) {
  const pattern = await readPattern(readFileSync(patternFile(name)));
  const { result, seconds } = timed(() => analyze(pattern));
  rows.push([
    name,
    result.kind,
    result.generation ?? `period ${result.period}`,
    milliseconds(seconds),
  ]);
}
printTable(["analyze", "Kind", "Generation", "ms"], rows);
