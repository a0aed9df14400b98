import type { Header } from "./header.ts";
import type { Result } from "./result.ts";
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
  league?: Pick<Record<keyof Header["columns"], string | undefined>, LeagueColumn>;
}

type LeagueColumn = "week" | "team" | "opponent" | "enteringAverage";
