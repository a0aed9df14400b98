/**
 * `pnpm bench universe [PATTERNS]` times universes beside `bgolly`, from the file to the population,
 * each in a fresh process. PATTERNS is Golly's folder of that name.
 */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { formatPattern, withRule } from "../dist/index.js";
import { lastPopulation, printTable, scratchFile, timed } from "./golly.ts";
import { soup } from "./soup.ts";

const folder = process.argv[2] ?? "/usr/share/golly/Patterns";
const GNU_TIME = "/usr/bin/time";
const MEGABYTE = 1e6;

if (!existsSync(folder) || !existsSync(GNU_TIME)) {
  throw new Error("This needs Golly's patterns and GNU time: install Debian's golly and time");
}
const collection = readdirSync(folder, { recursive: true, encoding: "utf8" });
const file = (name) =>
  join(
    folder,
    collection.find((path) => basename(path) === name),
  );

function soupFile(size, rule) {
  const name = `${size} × ${size} soup, ${rule.replaceAll("/", "_")}.rle`;
  return scratchFile(name, formatPattern(withRule(soup(size).toPattern(), rule)));
}

/** The quickest of up to five runs, stopping once they have taken two seconds. */
function quickest(run) {
  const runs = [run()];
  while (runs.length < 5 && runs.length * runs[0].seconds < 2) runs.push(run());
  return runs.toSorted((a, b) => a.seconds - b.seconds)[0];
}

function ours(path, generations, options = {}) {
  const args = [join(import.meta.dirname, "jump.js"), path, generations, JSON.stringify(options)];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function golly(path, generations, algorithm, ...flags) {
  const args = ["-f", "%M", "bgolly", "-a", algorithm, "-m", generations, ...flags, path];
  const { result, seconds } = timed(() => spawnSync(GNU_TIME, args, { encoding: "utf8" }));
  const bytes = 1024 * Number(result.stderr.trim().split("\n").at(-1));
  return { algorithm, seconds, bytes, population: String(lastPopulation(result.stdout)) };
}

/** Prints a table of jumps, each against the quickest of its algorithms, and returns the ratios. */
function compare(title, jumps) {
  const ratios = [];
  const rows = jumps.map(([path, generations, algorithms = ["HashLife"]]) => {
    const [peer] = algorithms
      .map((algorithm) => quickest(() => golly(path, generations, algorithm)))
      .toSorted((a, b) => a.seconds - b.seconds);
    const own = quickest(() => ours(path, generations));
    if (own.population !== peer.population) {
      throw new Error(`${path}: ${own.population} cells, but bgolly has ${peer.population}`);
    }
    ratios.push(peer.seconds / own.seconds);
    const power = Math.log2(generations);
    return [
      basename(path)
        .replaceAll("_", "/")
        .replace(/(soup.*)\.rle/, "$1"),
      Number.isInteger(power) ? `2^${power}` : generations,
      BigInt(own.population),
      peer.algorithm,
      ...[peer, own].map(({ seconds }) => seconds.toFixed(3)),
      `${ratios.at(-1).toFixed(1)}×`,
      ...[peer, own].map(({ bytes }) => Math.round(bytes / MEGABYTE)),
    ];
  });
  console.log(`### ${title}\n`);
  const figures = ["Golly, s", "Ours, s", "Speed", "Golly, MB", "Ours, MB"];
  printTable(["Pattern", "Generations", "Population", "Algorithm", ...figures], rows);
  return ratios;
}

const ratios = compare("Long jumps", [
  [file("lidka-predecessor.rle"), 2 ** 30],
  [file("Turing-Machine-3-state.rle"), 2 ** 20],
  [file("twinprimes.rle"), 2 ** 18],
  [file("metapixel-galaxy.mc.gz"), 2 ** 20],
  [file("unlimited-novelty.mc"), 2 ** 18],
  [file("line-puffer-unstable.rle"), 2 ** 14],
]);
const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
console.log(`Geometric mean: ${mean.toFixed(1)}×\n`);

compare("Jumps that are no power of two", [
  [file("catacryst.mc"), 9_999_999],
  [file("ruler.mc"), 1e9],
  [file("mosquito5.mc"), 1_234_567],
]);

compare("Chaos, and other rules", [
  [soupFile(512, "B3/S23"), 10_000, ["QuickLife"]],
  [soupFile(2048, "B3/S23"), 10_000, ["QuickLife"]],
  [soupFile(512, "B37/S2-i34q"), 10_000, ["QuickLife", "HashLife"]],
  [soupFile(1024, "B2-a/S12"), 10_000, ["QuickLife", "HashLife"]],
  [file("Lava.mcl"), 500, ["Generations"]],
  [file("Sawfish.rle"), 2500, ["Generations"]],
]);

console.log("### Ways of calling\n");
const novelty = file("unlimited-novelty.mc");
const calls = [
  [
    "unlimited-novelty.mc to 2^20, memoryLimit 256 MB",
    novelty,
    2 ** 20,
    { memoryLimit: 256 * MEGABYTE },
  ],
  [
    "unlimited-novelty.mc to 2^20, memoryLimit 32 MB",
    novelty,
    2 ** 20,
    { memoryLimit: 32 * MEGABYTE },
  ],
  ["unlimited-novelty.mc to 2^18 by stepAsync", novelty, 2 ** 18, { inTurns: true }],
  ["twinprimes.rle to 2^18 in JavaScript", file("twinprimes.rle"), 2 ** 18, { backend: "js" }],
  ["512 × 512 soup to 10,000 in JavaScript", soupFile(512, "B3/S23"), 10_000, { backend: "js" }],
  ["512 × 512 soup to 10,000 by step(1)", soupFile(512, "B3/S23"), 10_000, { each: 1 }],
];
printTable(
  ["Jump", "Population", "Seconds", "MB"],
  calls.map(([title, ...call]) => {
    const { population, seconds, bytes } = ours(...call);
    return [title, BigInt(population), seconds.toFixed(3), Math.round(bytes / MEGABYTE)];
  }),
);
