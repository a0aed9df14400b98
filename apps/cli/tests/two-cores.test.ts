import { createBoard, formatPattern, parsePattern, seededRandom } from "@parlour/life";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startOnTwoCores, suitsTwoCores } from "../src/life/two-cores.ts";
import { parlour, scratchFolder } from "./run.ts";

const onGrid = (grid, cells) => parsePattern(`x = 0, y = 0, rule = B3/S23${grid}\n${cells}!`);
const blinkers = (grid) => onGrid(grid, `${"3ob".repeat(200)}4$`.repeat(4));

function soup() {
  const patch = createBoard({ width: 128, height: 128 });
  patch.randomize({ random: seededRandom(1) });
  const board = createBoard({ width: 2048, height: 1024 });
  board.place(patch.toPattern(), { x: 0, y: 512 });
  return board;
}

test("two cores are for a long jump on a large grid that is not nearly empty", () => {
  expect(suitsTwoCores(blinkers(":T2048,1024"), 8000n)).toBe(true);
  expect(suitsTwoCores(blinkers(":T2048,1024"), 7999n)).toBe(false);
  expect(suitsTwoCores(onGrid(":T2048,1024", "3o"), 8000n)).toBe(false);
  for (const grid of ["", ":T2048,0", ":T1024,1024", ":T16384,128"]) {
    expect(suitsTwoCores(blinkers(grid), 8000n)).toBe(false);
  }
});

test("they leave a cycle to the universe, which can skip it", async () => {
  const { generation } = await startOnTwoCores(blinkers(":T2048,1024"), 10n ** 15n);
  expect(generation).toBe(480n);
});

test("a run on them ends by itself, with the cells that one core gives", () => {
  const [board, cwd] = [soup(), scratchFolder()];
  expect(suitsTwoCores(board.toPattern(), 8001n)).toBe(true);
  const input = formatPattern(board.toPattern());
  const { status } = parlour(["life", "run", "-", "-g", "8001", "-o", "a.rle"], { input, cwd });
  board.step(8001);
  expect(status).toBe(0);
  expect(readFileSync(join(cwd, "a.rle"), "utf8")).toBe(formatPattern(board.toPattern()));
});

test("a large pattern's name stays in the file that is written", () => {
  const cwd = scratchFolder();
  const input = `#N Lights\n${formatPattern(blinkers(":T2048,1024"))}`;
  parlour(["life", "run", "-", "-g", "1e9", "-o", "a.rle"], { input, cwd });
  expect(readFileSync(join(cwd, "a.rle"), "utf8")).toContain("#N Lights");
});
