import { createBoard, seededRandom } from "../dist/index.js";

/** The square 35% soup that every benchmark starts from, the same on each run. */
export function soup(side: number, options = {}, create = createBoard) {
  const board = create({ width: side, height: side, ...options });
  board.randomize({ density: 0.35, random: seededRandom(1) });
  return board;
}
