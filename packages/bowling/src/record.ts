import { isRecord, show } from "@parlour/kit";
import { checkScore } from "./check.ts";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { score } from "./score.ts";

/** A finished game as a sheet or a history keeps it. */
export interface GameRecord {
  /** Who bowled it. */
  readonly bowler?: string;
  /** `YYYY-MM-DD`, or the text as it was written if that does not name one day for certain. */
  readonly date?: string;
  /** Its balls, unless only the total was kept. */
  readonly game?: Game;
  /** The final score. */
  readonly score: number;
}

/** Checks a caller's record, and that its score is that of its balls. */
export function checkRecord(record: unknown): GameRecord {
  const refuse = (message: string) => new BowlingError("INVALID_ARGUMENT", message);
  if (!isRecord(record)) throw refuse(`Expected { score }, not ${show(record)}`);
  for (const field of ["bowler", "date"]) {
    const value = record[field];
    if (value !== undefined && typeof value !== "string") {
      throw refuse(`${field} must be text, not ${show(value)}`);
    }
  }
  const recorded = checkScore("score", record.score);
  const actual = record.game === undefined ? recorded : score(record.game as Game);
  if (actual !== recorded) throw refuse(`score is ${recorded}, but the balls make ${actual}`);
  return record as unknown as GameRecord;
}

/** Runs the work on one item of a list, and names that item in any error. */
export function atItem<Result>(noun: string, index: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    throw new BowlingError(error.code, `${noun} ${index + 1}: ${error.message}`, { cause: error });
  }
}
