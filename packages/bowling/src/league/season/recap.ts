import { checkOptions } from "@parlour/kit";
import { sum } from "../../average.ts";
import { BowlingError } from "../../error.ts";
import { groupBy } from "../../group.ts";
import { averageInForce, differenceHandicap, handicapOf, type Averages } from "../averages.ts";
import { isVacancy, meetingsOf, pairOf, type LeagueEntry } from "../entry.ts";
import { scoreMeeting, type TeamResult } from "../result.ts";
import { checkWeek, type SeasonRules } from "../rules.ts";
import { seasonOf } from "./changes.ts";
import type { League } from "./league.ts";
import { pairingsIn } from "./pairings.ts";
import { gameTexts, type BowlerScores, type MatchScores, type TeamScores } from "./scores.ts";
import type { Season } from "./season.ts";

/** One bowler's row of a recap sheet. */
export interface RecapRow extends BowlerScores {
  /** As they are typed: `""` until they are. */
  readonly games: readonly string[];
  /** The average in force. With `null`, the night's games may yet give a handicap. */
  readonly average: number | null;
  /** Their own handicap a game. */
  readonly handicap: number;
}

/** One team's side of a recap sheet. */
export interface RecapTeam extends TeamScores {
  /** As recorded, or else the head of its roster, filled up with vacancies. */
  readonly lineup: readonly RecapRow[];
  /** The team's handicap in the first game. */
  readonly handicap: number;
  /** Its totals and points, once the match is scored. */
  readonly result: TeamResult | null;
}

/** One match of a recap sheet. */
export interface RecapMatch extends MatchScores {
  /** In the order of the teams. */
  readonly lanes: readonly [number, number];
  /** The second is `null` for a bye. */
  readonly teams: readonly [RecapTeam, RecapTeam | null];
  /** Whether it has scores. */
  readonly isRecorded: boolean;
  /** Whether it can earn points, and is not scored yet. */
  readonly isOwed: boolean;
  /** Why it is not scored, though it has scores. */
  readonly problem: string | null;
}

/** One week's matches, ready to be typed in or corrected. */
export interface RecapSheet {
  /** Its number. */
  readonly week: number;
  /** As `YYYY-MM-DD`, if it has one. */
  readonly date: string | null;
  /** In the order of their lanes. */
  readonly matches: readonly RecapMatch[];
  /** Everybody who may bowl, with this week's figures. A substitute's `team` is `null`. */
  readonly bowlers: readonly {
    readonly bowler: string;
    readonly team: string | null;
    readonly average: number | null;
    readonly handicap: number;
  }[];
}

/** Which {@link recapSheet}. */
export interface RecapOptions {
  /** The week after the last recorded by default, or the season's last once it is over. */
  readonly week?: number | undefined;
  /** For matches still to be recorded that are bowled in another week, on that week's averages. */
  readonly bowledInWeek?: number | undefined;
}

/** Who meets whom in a week, and each line-up with its averages, handicaps and any scores. */
export function recapSheet(league: League, options?: RecapOptions): RecapSheet {
  const season = seasonOf(league);
  const last = season.lastWeek();
  const given = checkOptions(BowlingError, options, ["week", "bowledInWeek"]);
  const week = checkWeek("week", given.week ?? season.weekAfter(last) ?? last);
  const madeUp =
    given.bowledInWeek === undefined ? undefined : checkWeek("bowledInWeek", given.bowledInWeek);
  const rules = season.rulesIn(week);
  const usual = season.averagesBefore(madeUp ?? week);
  const size = rules.lineupSize ?? usualLineupSize(season);

  const blankLineup = (team: string, opponent: string | null): LeagueEntry[] =>
    Array.from({ length: size }, (_, place) => {
      const bowler = season.teams.get(team).roster[place]?.name;
      const games = Array.from({ length: rules.games }, () =>
        bowler ? null : ("vacant" as const),
      );
      return { week, team, opponent: opponent ?? undefined, bowler: bowler ?? "Vacant", games };
    });

  const matches = pairingsIn(season, week).map(({ lanes, teams: [home, away] }): RecapMatch => {
    const recorded =
      season.weeks.get(week)?.get(pairOf({ team: home, opponent: away ?? undefined })) ?? [];
    const [meeting] = meetingsOf(recorded);
    const bowledInWeek = meeting ? (meeting[0][0].bowledInWeek as number | undefined) : madeUp;
    const averages = bowledInWeek === madeUp ? usual : season.averagesBefore(bowledInWeek ?? week);
    const scored = meeting ? scoreMeeting(meeting, averages, rules) : [];
    const rowsOf = (team: string, opponent: string | null) => {
      const own = recorded.filter((entry) => entry.team === team);
      return (own.length > 0 ? own : blankLineup(team, opponent)).map((entry) =>
        rowOf(entry, averages, rules),
      );
    };
    const sideOf = (team: string, lineup: RecapRow[], others: readonly RecapRow[]): RecapTeam => {
      const result =
        typeof scored === "string" ? undefined : scored.find((side) => side?.team === team);
      const handicap = result
        ? (result.totals[0] ?? 0) - (result.scratch[0] ?? 0)
        : teamHandicap(lineup, others, rules);
      return { team, lineup, handicap, result: result ?? null };
    };
    const ours = rowsOf(home, away);
    const theirs = away === null ? [] : rowsOf(away, home);
    return {
      lanes,
      teams: [sideOf(home, ours, theirs), away === null ? null : sideOf(away, theirs, ours)],
      isRecorded: meeting !== undefined,
      isOwed:
        (away !== null || rules.byes === "earned") && (!meeting || typeof scored === "string"),
      problem: typeof scored === "string" ? scored : null,
      ...(bowledInWeek !== undefined && { bowledInWeek }),
    };
  });

  const bowlers = season.bowlers.all().map(({ name, team }) => {
    const average = averageInForce(usual.of({ bowler: name, team: "" }), rules);
    return {
      bowler: name,
      team: team?.name ?? null,
      average: average ?? null,
      handicap: handicapOf(average, rules),
    };
  });
  return { week, date: season.dates.get(week) ?? null, matches, bowlers };
}

function rowOf(entry: LeagueEntry, averages: Averages, rules: SeasonRules): RecapRow {
  const average = isVacancy(entry) ? rules.vacancyScore : averages.inForce(entry, rules);
  return {
    bowler: entry.bowler,
    games: gameTexts(entry),
    average: average ?? null,
    handicap: entry.handicap ?? handicapOf(average, rules),
    ...(entry.average !== undefined && { statedAverage: entry.average }),
    ...(entry.handicap !== undefined && { statedHandicap: entry.handicap }),
  };
}

function teamHandicap(
  ours: readonly RecapRow[],
  theirs: readonly RecapRow[],
  rules: SeasonRules,
): number {
  const starters = (rows: readonly RecapRow[]) => rows.filter(({ games }) => games[0] !== "-");
  const averagesOf = (rows: readonly RecapRow[]) =>
    starters(rows).map(({ average }) => average ?? undefined);
  return rules.handicapFrom === "difference"
    ? differenceHandicap(averagesOf(ours), averagesOf(theirs), rules)
    : sum(starters(ours).map(({ handicap }) => handicap));
}

/** The middle size among the latest line-ups, or before there are any among the rosters. */
function usualLineupSize(season: Season): number {
  const starters = season
    .entriesIn(season.lastWeek())
    .filter(({ inLineup }) => inLineup?.[0] ?? true);
  const lineups = [
    ...groupBy(starters, ({ team, opponent }) => JSON.stringify([team, opponent])).values(),
  ];
  const lists = lineups.length > 0 ? lineups : season.teams.all().map(({ roster }) => roster);
  const sizes = lists.map(({ length }) => length).sort((a, b) => a - b);
  return Math.max(1, sizes[sizes.length >> 1] ?? 1);
}
