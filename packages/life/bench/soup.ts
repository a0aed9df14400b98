import { createBoard, formatPattern, seededRandom, withRule } from "../dist/index.js";
import { scratchFile } from "./golly.ts";

/** The square 35% soup that every benchmark starts from, the same on each run. */
export function soup(side: number, options = {}, create = createBoard) {
  const board = create({ width: side, height: side, ...options });
  board.randomize({ density: 0.35, random: seededRandom(1) });
  return board;
}

/** The path of that soup as RLE, on the open plane. */
export function soupFile(side: number, rule: string): string {
  const name = `${side} × ${side} soup, ${rule.replaceAll("/", "_")}.rle`;
  return scratchFile(name, formatPattern(withRule(soup(side).toPattern(), rule)));
}
