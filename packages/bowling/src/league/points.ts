import { checkOptions } from "@parlour/kit";
import { sum } from "../average.ts";
import { checkList, checkScore } from "../check.ts";
import { BowlingError } from "../error.ts";
import { checkPoints, leagueDefaults } from "./rules.ts";

/** What winning is worth. A tie shares the points. */
export interface PointsOptions {
  /** For each game: 2 by default. */
  readonly gamePoints?: number | undefined;
  /** For the most pins over all the games: 1 by default. */
  readonly seriesPoints?: number | undefined;
}

/** The share of the points that goes with a lead in pins: all, half or none. */
export function share(lead: number): number {
  return (Math.sign(lead) + 1) / 2;
}

/** The points that each of two teams wins, from its total in each game. */
export function matchPoints(
  first: readonly number[],
  second: readonly number[],
  options?: PointsOptions,
): [number, number] {
  const given = checkOptions(BowlingError, options, ["gamePoints", "seriesPoints"]);
  const { gamePoints = leagueDefaults.gamePoints, seriesPoints = leagueDefaults.seriesPoints } =
    given;
  const perGame = checkPoints("gamePoints", gamePoints);
  const perSeries = checkPoints("seriesPoints", seriesPoints);
  const totalsOf = (team: unknown) =>
    checkList("A team's totals", team).map((total) => checkScore("A total", total));
  const ours = totalsOf(first);
  const theirs = totalsOf(second);
  if (ours.length !== theirs.length || ours.length === 0) {
    const message = `Each team needs the same games, one or more, not ${ours.length} and ${theirs.length}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  const games = sum(ours.map((total, game) => share(total - (theirs[game] ?? 0))));
  const series = share(sum(ours) - sum(theirs));
  return [
    games * perGame + series * perSeries,
    (ours.length - games) * perGame + (1 - series) * perSeries,
  ];
}
