/** Runs Golly's batch program, `bgolly`, as the peer that Life is checked and timed against. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let scratch: string | undefined;

/** Writes a file that lasts until this process ends, and returns its path. */
export function scratchFile(name: string, contents: string | Uint8Array = ""): string {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "parlour-life-"));
    process.on("exit", () => rmSync(scratch, { recursive: true }));
  }
  const path = join(scratch, name);
  writeFileSync(path, contents);
  return path;
}

/** What `work` returns, and the seconds that it took. */
export function timed<Result>(work: () => Result) {
  const start = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

/** Runs `bgolly` with these arguments. The seconds are those of the whole process. */
export function bgolly(...args: string[]) {
  const { result, seconds } = timed(() =>
    spawnSync("bgolly", args, { encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  if (result.error) throw new Error("This needs bgolly: install Debian's golly package");
  if (result.status !== 0) throw new Error(`bgolly ${args.join(" ")}: ${result.stderr.trim()}`);
  return { output: result.stdout, seconds };
}

/** The population on the last line of counts that `bgolly` printed. */
export function lastPopulation(output: string): bigint {
  const counts = [...output.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1);
  if (!counts) throw new Error(`bgolly printed no exact population:\n${output.slice(-200)}`);
  return BigInt(counts[1].replaceAll(",", ""));
}

/** Prints a Markdown table. */
export function printTable(headings: string[], rows: (string | number | bigint)[][]): void {
  for (const row of [headings, headings.map(() => "---"), ...rows]) {
    console.log(`| ${row.map((cell) => cell.toLocaleString("en")).join(" | ")} |`);
  }
  console.log();
}
