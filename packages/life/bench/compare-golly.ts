/**
 * `pnpm compare-golly` holds every pattern file in a folder, by default Golly's collection, against
 * `bgolly`. A file that we open must have Golly's population after 100 generations, and so
 * must each file that we write of it. A file that we refuse must be refused for its rule, by name.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  createUniverse,
  describeRule,
  formatPattern,
  LifeError,
  patternFormats,
  readPattern,
} from "../dist/index.js";
import {
  bgolly,
  lastPopulation,
  PATTERNS,
  printTable,
  printVersion,
  scratchFile,
} from "./golly.ts";

const GENERATIONS = 100;
/** Formats that list cells are tried up to this population and area, to keep the run short. */
const MAX_LISTED = { rle: 1_000_000n, life106: 100_000n, plaintext: 4_000_000n };

const files = readdirSync(PATTERNS, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(rle|mc|mcl|lif|life)(\.gz)?$/i.test(file))
  .sort();
const passed = new Map<string, number>();
const failures: string[] = [];

printVersion();
for (const file of files) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${file}`);
  try {
    await compare(join(PATTERNS, file));
  } catch (error) {
    failures.push(`${file}: ${error.message}`);
  }
}
if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
const rows = [...passed].sort(([one], [other]) => one.localeCompare(other));
printTable(["Check", "Files"], [["All files", files.length], ...rows, ["Failed", failures.length]]);
for (const failure of failures) console.error(failure);
if (failures.length > 0 || files.length === 0) process.exitCode = 1;

function pass(check: string) {
  passed.set(check, (passed.get(check) ?? 0) + 1);
}

async function compare(path: string) {
  const bytes = readFileSync(path);
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString("latin1");
  const ownRule = /^(?:x.*rule *=|#R |#GOLLY|#RULE) *(\S+)/m.exec(text)?.[1] ?? "B3/S23";
  const history = ownRule.startsWith("LifeHistory");
  const group = history ? "LifeHistory: " : "";
  let pattern;
  try {
    pattern = await readPattern(bytes);
  } catch (error) {
    const named = error instanceof LifeError && error.message.includes(ownRule);
    if (!named || error.code !== "UNSUPPORTED_RULE") throw error;
    return pass(`${group}Refused, with the rule named`);
  }

  const universe = createUniverse(pattern);
  universe.step(GENERATIONS);
  const check = (name: string, expected: bigint) => {
    if (universe.population === expected) return pass(name);
    throw new Error(`${name}: we have ${universe.population} cells and Golly ${expected}`);
  };
  const golly = history ? historyPopulation(path) : gollyPopulation(path, pattern);
  check(`${group}Opened, with Golly's population`, golly);

  for (const format of patternFormats.filter((each) => gollyCanRun(pattern, each))) {
    const written = scratchFile("written", formatPattern(pattern, format));
    const keepsGeneration = format === "rle" || format === "macrocell";
    const generation = keepsGeneration ? pattern.generation : 0n;
    const population = gollyPopulation(written, { rule: pattern.rule, generation }, format);
    check(`Written as ${format}, with the same population in Golly`, population);
  }
}

function gollyCanRun({ rule, population, bounds }, format: string): boolean {
  // Golly opens macrocell only with HashLife, which cannot run B0.
  if (format === "macrocell") return !rule.startsWith("B0");
  if (format === "rle") return population <= MAX_LISTED.rle;
  if (format === "life106")
    return population <= MAX_LISTED.life106 && describeRule(rule).states === 2;
  // Golly takes no rule from plaintext, and breaks its lines at 20,000 characters.
  const { width = 0n, height = 0n } = bounds ?? {};
  return rule === "B3/S23" && width < 20_000n && width * height <= MAX_LISTED.plaintext;
}

function gollyPopulation(path: string, { rule, generation }, format?: string): bigint {
  const { states, grid } = describeRule(rule);
  const quick = rule.startsWith("B0") || (grid && format !== "macrocell");
  const algorithm = states > 2 ? "Generations" : quick ? "QuickLife" : "HashLife";
  const last = String(generation + BigInt(GENERATIONS));
  const stride = grid ? [] : ["-i", String(GENERATIONS)];
  return lastPopulation(bgolly("-a", algorithm, "-m", last, ...stride, path).output);
}

/** Golly counts LifeHistory's marks too, so its result is saved and the odd states counted. */
function historyPopulation(path: string): bigint {
  const saved = scratchFile("history.rle");
  const rules = ["-a", "RuleLoader", "-s", "/usr/share/golly/Rules/"];
  bgolly(...rules, "-m", String(GENERATIONS), "-o", saved, path);
  const cells = readFileSync(saved, "utf8").replace(/^[#x].*|\n/gm, "");
  return [...cells.matchAll(/(\d*)[ACE]/g)].reduce(
    (sum, [, count]) => sum + BigInt(count || 1),
    0n,
  );
}
