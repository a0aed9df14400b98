/** Life done the plain, slow way, cell by cell. Everything fast is held to it. */
import { parseRule } from "../src/rule/parse.ts";

/** A cell that is not dead. State 1 is alive; 2 and up are dying, under Generations. */
export type Cell = [x: number, y: number, state: number];

function nextState(rule, stateAt, x, y) {
  const state = stateAt(x, y);
  if (state > 1) return (state + 1) % rule.states;
  let neighbourhood = 0;
  for (let bit = 0; bit < 9; bit++) {
    const alive = stateAt(x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1) === 1;
    if (alive) neighbourhood |= 1 << bit;
  }
  if (rule.table[neighbourhood]) return 1;
  return state === 1 ? 2 % rule.states : 0;
}

/** Steps a board, given as `rows[y][x]` of states. Under B0 these are the true cells. */
export function stepRows(rows: number[][], ruleText: string, edges: string, generations = 1) {
  const rule = parseRule(ruleText);
  const [width, height] = [rows[0].length, rows.length];
  const stateAt = (x, y) =>
    edges === "wrap" ? rows[(y + height) % height][(x + width) % width] : (rows[y]?.[x] ?? 0);
  for (let done = 0; done < generations; done++) {
    rows = rows.map((row, y) => row.map((_, x) => nextState(rule, stateAt, x, y)));
  }
  return rows;
}

/**
 * Steps cells on the unbounded plane, and returns them row by row. Under B0 they are the cells that
 * differ from the background: as in Golly, it is always alive with S8, and else alive at odd
 * generations. `from` is the generation that the cells are at.
 */
export function stepCells(cells: Cell[], ruleText: string, generations = 1, from = 0): Cell[] {
  const rule = parseRule(ruleText);
  const backgroundAt = (generation) => rule.table[0] && (rule.table[511] || generation % 2);
  for (let generation = from; generation < from + generations; generation++) {
    const states = new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
    const stateAt = (x, y) => (states.get(`${x},${y}`) ?? 0) ^ backgroundAt(generation);
    const next = new Map();
    for (const [cellX, cellY] of cells) {
      for (let y = cellY - 1; y <= cellY + 1; y++) {
        for (let x = cellX - 1; x <= cellX + 1; x++) {
          if (next.has(`${x},${y}`)) continue;
          const state = nextState(rule, stateAt, x, y) ^ backgroundAt(generation + 1);
          next.set(`${x},${y}`, [x, y, state]);
        }
      }
    }
    cells = [...next.values()].filter(([, , state]) => state !== 0);
  }
  return cells.toSorted(([ax, ay], [bx, by]) => ay - by || ax - bx);
}
