import { isScored, type Result } from "./result.ts";
import type { Rolls } from "./rolls.ts";

/** What one row of a sheet says. */
export interface Reading {
  readonly line: number;
  bowler?: string | undefined;
  /** As it was written. */
  date?: string | undefined;
  /** One for each game on the row. Empty for a row that is passed over. */
  results: Result[];
  /** The two readings of a row of balls, until the whole sheet has shown which is meant. */
  rolls?: Rolls | undefined;
  /** Something that was assumed or passed over. */
  note?: string | undefined;
  /** The row's cells that only a league needs. */
  league?: Partial<Record<(typeof leagueColumns)[number], string>>;
}

export const leagueColumns = ["week", "team", "opponent", "gameNumber", "enteringAverage"] as const;

export const hasGame = ({ results, rolls }: Reading) =>
  results.some(isScored) || rolls?.padded !== undefined;
export const hasMarks = (reading: Reading) =>
  reading.rolls?.padded !== undefined ||
  reading.results.some((result) => isScored(result) && result.game);
