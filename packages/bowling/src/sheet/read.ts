import type { GameRecord } from "../record.ts";
import { isScored } from "./result.ts";
import type { SheetInput, SheetOptions } from "./source.ts";
import { survey, type Findings } from "./survey.ts";

/** What a sheet holds. */
export interface Sheet extends Findings {
  /** Every game that could be read, in the sheet's order. */
  readonly games: readonly GameRecord[];
}

/** Reads the games of a score sheet, finding its layout. A bad row is a problem, and costs no other. */
export function readSheet(input: SheetInput, options?: SheetOptions): Sheet {
  const games: GameRecord[] = [];
  const findings = survey(input, options, ({ readings, dateOf, complain }) => {
    for (const { line, bowler, date, results } of readings) {
      if (results.length > 0 && results.every((result) => result === "blank")) {
        complain(line, "The row has no balls and no score");
      }
      for (const result of results.filter(isScored)) {
        const labels: { bowler?: string; date?: string } = {};
        if (bowler !== undefined) labels.bowler = bowler;
        if (date !== undefined) labels.date = dateOf(date) ?? date.replace(/^'/, "");
        games.push(Object.assign(labels, result));
      }
    }
  });
  return { games, ...findings };
}
