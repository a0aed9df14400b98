// The cells of a row that each hold a whole game.
import { show } from "@parlour/kit";
import { sum } from "../average.ts";
import { FRAMES } from "../lane.ts";
import { variants, type VariantName } from "../variants.ts";
import { isLineOfMarks, plain, sheetFault } from "./cells.ts";
import type { Header } from "./header.ts";
import { attempt, isFailed, isScored, readMarks, readTotal, type Result } from "./result.ts";
import { LEAST_TOTAL } from "./totals.ts";

const ABSENT = /^(a|ab|abs|absent|b|blind|dnb|dnp)\.?$|^(a|abs|b) ?\d+$|^\d+ ?(a|abs|b)$/i;
const VACANT = /^(v|vac|vacant|vacancy)\.?$|^v ?\d+$|^\d+ ?v$/i;

export function mostInFrame(variant: VariantName): number {
  return 3 * sum(variants[variant].pinValues);
}

/** Whether these could be a game's totals so far, frame by frame. */
export function runsOn(scores: readonly number[], variant: VariantName): boolean {
  return scores.every((score, frame) => {
    const step = score - (scores[frame - 1] ?? 0);
    return step >= 0 && step <= mostInFrame(variant);
  });
}

export function readGameCell(cell: string, variant: VariantName): Result {
  const value = plain(cell);
  // A formula that failed is no game that was not bowled.
  if (/^[-–—]?$/.test(value) && !cell.startsWith("#")) return "blank";
  if (ABSENT.test(value)) return "absent";
  if (VACANT.test(value)) return "vacant";
  if (isLineOfMarks(value)) return readMarks(value, variant);
  return { score: readTotal(cell, variant) };
}

export function readSeries(row: readonly string[], header: Header, variant: VariantName): Result[] {
  const { games, columns, cells } = header;
  const results = games.map(({ column, bowler }) => {
    const result = attempt(() => readGameCell(row[column] ?? "", variant));
    if (bowler !== undefined && isScored(result) && !result.game && result.score < LEAST_TOTAL) {
      throw sheetFault(
        `${show(bowler)} may be no bowler, with only ${result.score}: call the columns of scores Score, or Game 1, Game 2 and so on`,
      );
    }
    return isFailed(result) ? { problem: `${show(cells[column])}: ${result.problem}` } : result;
  });
  const scores = results.filter(isScored).map(({ score }) => score);
  const areFrames = runsOn(scores, variant) || scores.every((each) => each <= mostInFrame(variant));
  if (games.length === FRAMES && scores.length === FRAMES && areFrames) {
    throw sheetFault("These look like one game's frames: call the columns Frame 1 to Frame 10");
  }
  const recorded = plain(row[columns.series ?? -1] ?? "");
  const isWhole = results.every((result) => result === "blank" || isScored(result));
  // Beside a handicap, a total may or may not include it.
  const canCheck = /^\d+$/.test(recorded) && columns.handicap === undefined && isWhole;
  if (canCheck && sum(scores) !== Number(recorded)) {
    throw sheetFault(`The recorded series is ${recorded}, but the games make ${sum(scores)}`);
  }
  return results;
}

/** Refuses a total that is the sum of the scores just before it, under names that are not known. */
export function checkNotSeries(row: readonly string[], { columns, cells }: Header): void {
  const { score, series } = columns;
  if (score === undefined || score !== series) return;
  let rest = Number(row[score]);
  for (let column = score - 1; Number(row[column]) >= LEAST_TOTAL; column--) {
    if (/bonus/i.test(cells[column] ?? "")) return;
    if ((rest -= Number(row[column])) === 0 && column < score - 1) {
      throw sheetFault(
        `The total is the sum of ${show(cells.slice(column, score).join(", "))}: call columns of games Game 1, Game 2 and so on, or a game's own Score`,
      );
    }
  }
}
