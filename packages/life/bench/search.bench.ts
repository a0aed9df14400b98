/** Soups a second on one core. With `--apgsearch PATH`, a built apgsearch searches the same soups. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { searchSoups } from "../dist/search.js";
import { APGSEARCH, printTable, scratchFile, timed } from "./golly.ts";

const [SEED, SOUPS, ROUNDS] = ["parlour", 20_000, 3];

function runPeer() {
  const cwd = dirname(scratchFile("folder"));
  const args = ["-s", SEED, "-n", `${SOUPS}`, "-t", "1"];
  const { result, seconds } = timed(() => spawnSync(APGSEARCH, args, { cwd, stdio: "ignore" }));
  if (result.status !== 0) throw new Error(`Cannot run ${APGSEARCH}`);
  const log = readFileSync(
    join(
      cwd,
      readdirSync(cwd).find((name) => name.startsWith("log.")),
    ),
    "utf8",
  );
  const table = /@CENSUS TABLE\n([^@]*)/.exec(log)[1].trim().split("\n");
  return { seconds, counts: new Map(table.map((line) => line.split(" "))) };
}

// They take turns, and the quickest run of each counts.
const [runs, peers] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  const start = performance.now();
  const { objects } = await searchSoups({ seed: SEED, count: SOUPS });
  runs.push({ objects, seconds: (performance.now() - start) / 1000 });
  if (APGSEARCH) peers.push(runPeer());
}
const [{ objects, seconds }, peer] = [runs, peers].map(
  (all) => all.sort((a, b) => a.seconds - b.seconds)[0],
);
const ours = ["searchSoups", Math.round(SOUPS / seconds)];

if (peer) {
  const ratio = `${(peer.seconds / seconds).toFixed(2)}×`;
  printTable(
    ["One core", "Soups a second", "Speed"],
    [
      [...ours, ratio],
      ["apgsearch", Math.round(SOUPS / peer.seconds), ""],
    ],
  );
  const counts = new Map(objects.map(({ apgcode, count }) => [apgcode, count]));
  const rows = [...new Set([...counts.keys(), ...peer.counts.keys()])]
    .map((apgcode) => [apgcode, counts.get(apgcode) ?? 0, Number(peer.counts.get(apgcode) ?? 0)])
    .filter(([, own, theirs]) => own !== theirs);
  printTable(["Counts that differ", "Ours", "apgsearch"], rows);
} else {
  printTable(["One core", "Soups a second"], [ours]);
  console.log("No peer was run. The baseline is apgsearch 4.2: about 2,100 on an AMD EPYC.\n");
}
