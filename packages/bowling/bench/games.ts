import { BowlingError, createGame, isOver, roll, scorecard, type Game } from "@parlour/bowling";
import { seededRandomOf } from "@parlour/kit";

const CLEARANCE_RATE = 0.4;

/** The same ten-pin games every time, at about a league bowler's standard. */
export function leagueGames(count: number): Game[] {
  const random = seededRandomOf(BowlingError, "league");
  return Array.from({ length: count }, () => {
    let game = createGame();
    while (!isOver(game)) {
      const standing = scorecard(game).next!.standing;
      const clears = random() < CLEARANCE_RATE;
      game = roll(game, clears ? standing : Math.floor(Math.sqrt(random()) * standing));
    }
    return game;
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function printTable(rows: (string | number)[][]): void {
  const [heading, ...body] = rows.map((row) => `| ${row.join(" | ")} |`);
  console.log([heading, `|${" --- |".repeat(rows[0].length)}`, ...body, ""].join("\n"));
}
