// Each reading runs in a process of its own, so that its peak memory is its own.
import { formatGame, score, scorecard } from "@parlour/bowling";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { leagueGames, median, printTable } from "./games.ts";

const SIZES = [10_000, 100_000];
const RUNS = 3;

const games = leagueGames(1000);
const ballsIn = (frame: number) => (frame === 9 ? [0, 1, 2] : [0, 1]);
const ballNames = scorecard(games[0]).frames.flatMap((_, frame) =>
  ballsIn(frame).map((ball) => `f${frame + 1}_t${ball + 1}`),
);
const layouts = {
  "A line for each game": { header: "", rows: games.map(formatGame) },
  "A column for each ball": {
    header: `bowler,date,score,${ballNames.join()}\n`,
    rows: games.map((game) => {
      const { frames } = scorecard(game);
      const cells = frames.flatMap(({ balls }, frame) => ballsIn(frame).map((ball) => balls[ball]));
      return ["2024-09-03", score(game), ...cells].join();
    }),
  },
};

function measure(file: string, size: number): { ms: number; kept: number; peak: number } {
  const script = join(import.meta.dirname, "read-once.js");
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", script, file, `${size}`], { encoding: "utf8" }),
  );
}

const folder = mkdtempSync(join(tmpdir(), "bowling-"));
try {
  const rows = Object.entries(layouts).flatMap(([name, { header, rows }]) => {
    const [small, large] = SIZES.map((size) => {
      const file = join(folder, "sheet.csv");
      const lines = Array.from(
        { length: size },
        (_, at) => `Bowler ${at % 50},${rows[at % rows.length]}`,
      );
      writeFileSync(file, header + lines.join("\n"));
      const runs = Array.from({ length: RUNS }, () => measure(file, size));
      return (["ms", "kept", "peak"] as const).map((figure) =>
        median(runs.map((run) => run[figure])),
      );
    });
    return ["time (ms)", "memory kept (MB)", "peak memory (MB)"].map((figure, at) => [
      `${name}: ${figure}`,
      small[at].toFixed(at === 1 ? 1 : 0),
      large[at].toFixed(at === 1 ? 1 : 0),
      `${(large[at] / small[at]).toFixed(1)}×`,
    ]);
  });
  printTable([
    ["`readSheet`", ...SIZES.map((size) => `${size.toLocaleString("en")} games`), "Growth"],
    ...rows,
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
