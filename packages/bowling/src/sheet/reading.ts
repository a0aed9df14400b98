import { isScored, type Result } from "./result.ts";
import type { Rolls } from "./rolls.ts";

/** A row that is only one frame or ball of a game. */
export interface Part {
  /** What tells its game from the same bowler's others that day. */
  readonly game?: string;
  readonly frame?: number | undefined;
  readonly ball?: number | undefined;
  readonly cells: readonly string[];
  readonly total?: string;
}

/** What one row of a sheet says. */
export interface Reading {
  readonly line: number;
  bowler?: string | undefined;
  /** As it was written. */
  date?: string | undefined;
  /** One for each game on the row. Empty for a row that is passed over. */
  results: Result[];
  /** Whose or of what day each result is, where they differ. */
  labels?: { bowler: string | undefined; date: string | undefined }[];
  part?: Part | undefined;
  /** The two readings of a row of balls, until the whole sheet has shown which is meant. */
  rolls?: Rolls | undefined;
  /** Something that was assumed or passed over. */
  note?: string | undefined;
  /** The row's cells that only a league needs. */
  league?: Partial<Record<(typeof leagueColumns)[number], string>>;
}

export const leagueColumns = ["week", "team", "opponent", "gameNumber", "enteringAverage"] as const;

export const hasGame = ({ results, rolls, part }: Reading) =>
  results.some(isScored) || part !== undefined || rolls?.padded !== undefined;
export const hasMarks = (reading: Reading) =>
  reading.rolls?.padded !== undefined ||
  reading.results.some((result) => isScored(result) && result.game);
