import { seededRandomOf } from "@parlour/kit";
import { BowlingError, createLeague, recapSheet, recordWeek } from "../src/index.ts";

/** A league whose teams are `Team 1` and so on, with bowlers `1A`, `1B` and so on. */
export function leagueOf(teams, size, rules = {}) {
  return createLeague({
    name: "Tuesday Mixed",
    rules,
    teams: Array.from({ length: teams }, (_, team) => ({
      name: `Team ${team + 1}`,
      bowlers: Array.from({ length: size }, (_, place) => ({
        name: `${team + 1}${"ABCDE"[place]}`,
        enteringAverage: 140 + 10 * place + team,
      })),
    })),
  });
}

/** A recap sheet's match with every blank game typed in. */
export function filled(match, scoreOf) {
  const rowOf = (row) => ({ ...row, games: row.games.map((game) => game || scoreOf(row)) });
  return {
    ...match,
    teams: match.teams.map((side) => side && { ...side, lineup: side.lineup.map(rowOf) }),
  };
}

/** The league after more weeks of seeded scores, typed into its recap sheets. */
export function bowled(league, weeks) {
  for (let count = 0; count < weeks; count++) {
    const { week, matches } = recapSheet(league);
    const random = seededRandomOf(BowlingError, week);
    const scoreOf = ({ average }) => (average ?? 150) + Math.floor(random() * 61) - 30;
    league = recordWeek(
      league,
      week,
      matches.map((match) => filled(match, scoreOf)),
    );
  }
  return league;
}
