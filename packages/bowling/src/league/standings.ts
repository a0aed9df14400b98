import { show } from "@parlour/kit";
import { sum } from "../average.ts";
import { groupBy } from "../group.ts";
import {
  averageInForce,
  Averages,
  handicapOf,
  meanOf,
  sharedNames,
  type BowlerRecord,
} from "./averages.ts";
import {
  checkEntries,
  isVacancy,
  meetingsOf,
  scoresOf,
  weekBowled,
  type LeagueEntry,
} from "./entry.ts";
import { scoreMeeting, tidy, type TeamResult } from "./result.ts";
import {
  checkRules,
  leagueDefaults,
  leagueFields,
  type LeagueOptions,
  type LeagueRules,
} from "./rules.ts";

/** A team's place in the league. */
export interface TeamStanding {
  /** Its name. */
  readonly team: string;
  /** Match points won. */
  readonly points: number;
  /** Match points lost or forfeited. */
  readonly pointsLost: number;
  /** Match points that it failed to earn against a forfeit or a bye. */
  readonly unearned: number;
  /** Its pins in the games that it contested, with handicap. They break a tie on points. */
  readonly pins: number;
  /** The same without handicap. */
  readonly scratchPins: number;
}

/** A bowler's season. Scores given for an absence are no part of it. */
export interface BowlerStanding {
  /** Their name. */
  readonly bowler: string;
  /** The team that they last bowled for. */
  readonly team: string;
  /** Games bowled. */
  readonly games: number;
  /** Pins over those games. */
  readonly pins: number;
  /** Of those games. `null` with no game and no entering average. */
  readonly average: number | null;
  /** The average that next week's handicap comes from: it may be an entering or a rolling one. */
  readonly averageInForce: number | null;
  /** What they will get a game next week. */
  readonly handicap: number;
  /** Their best game. */
  readonly high: number | null;
  /** Their best total in a match of which they bowled every game. */
  readonly highSeries: number | null;
  /** What they have won head to head. */
  readonly points: number;
}

/** A league as it stands. */
export interface Standings {
  /** Over the whole season, the leader first. */
  readonly teams: readonly TeamStanding[];
  /** The same for each half or part of the season that has begun. Empty with no `segmentStarts`. */
  readonly segments: readonly {
    readonly firstWeek: number;
    readonly teams: readonly TeamStanding[];
  }[];
  /** The best average first. */
  readonly bowlers: readonly BowlerStanding[];
  /** Every match that could be scored, week by week. */
  readonly matches: readonly {
    readonly week: number | string;
    readonly teams: readonly [TeamResult, TeamResult];
  }[];
  /** Every bye that was bowled, week by week. */
  readonly byes: readonly { readonly week: number | string; readonly result: TeamResult }[];
  /** The matches that earned no points because the entries leave them in doubt, and why. */
  readonly unscored: readonly { readonly week: number | string; readonly message: string }[];
  /** Whoever bowled with no handicap for want of an average, in a league that gives handicaps. */
  readonly noHandicap: readonly {
    readonly week: number | string;
    readonly team: string;
    readonly bowler: string;
  }[];
}

/**
 * Averages, handicaps, match points and standings. Each week's handicaps come from the weeks
 * before it.
 */
export function standings(entries: readonly LeagueEntry[], options?: LeagueOptions): Standings {
  const fields = leagueFields.filter(({ group }) => group !== "Season");
  const rules = { ...leagueDefaults, ...checkRules(options, fields) };
  const checked = checkEntries(entries);
  const averages = new Averages(sharedNames(checked));
  // A postponed match is scored late, and may be the only one that gives an entering average.
  for (const entry of checked) {
    if (entry.bowledInWeek !== undefined && !isVacancy(entry)) averages.of(entry);
  }
  return scoreSeason(checked, averages, () => rules);
}

const byWeek = (a: number | string, b: number | string) => Number(a > b) - Number(a < b);

/**
 * Scores checked entries, adding them to `averages`. `rulesIn` takes a week's number. A league
 * names its teams, and the last week whose matches and games count.
 */
export function scoreSeason(
  entries: readonly LeagueEntry[],
  averages: Averages,
  rulesIn: (week: number) => LeagueRules,
  league?: { readonly teams: readonly string[]; readonly lastWeek: number },
): Standings {
  const matches: Standings["matches"][number][] = [];
  const byes: Standings["byes"][number][] = [];
  const unscored: Standings["unscored"][number][] = [];
  const noHandicap: Standings["noHandicap"][number][] = [];
  const counted: { number: number; result: TeamResult }[] = [];

  const weeks = [...groupBy(entries, ({ week }) => week)].sort(([a], [b]) => byWeek(a, b));
  const numbers = weeks.map(([week], at) => (typeof week === "number" ? week : at + 1));
  const last = league?.lastWeek ?? numbers.at(-1) ?? 0;
  const meetings = weeks.flatMap(([week, night], at) => {
    const number = numbers[at] ?? 0;
    const rules = rulesIn(number);
    return meetingsOf(night).map((meeting) => ({ week, number, rules, meeting }));
  });
  const nights = groupBy(meetings, ({ meeting }) => weekBowled(meeting[0][0]));

  for (const [bowled, night] of [...nights].sort(([a], [b]) => byWeek(a, b))) {
    for (const { week, number, rules, meeting } of night) {
      if (number > last) continue;
      const { team, opponent } = meeting[0][0];
      const counts = opponent !== undefined || rules.byes === "earned";
      const results = scoreMeeting(meeting, averages, rules);
      if (typeof results === "string") {
        const names = `${show(team)} against ${opponent === undefined ? "a bye" : show(opponent)}`;
        if (counts) unscored.push({ week, message: `${names} is not scored: ${results}` });
        continue;
      }
      const [first, second] = results;
      if (second) matches.push({ week, teams: [first, second] });
      else byes.push({ week, result: first });
      for (const [side, result] of results.entries()) {
        if (!result || !counts) continue;
        counted.push({ number, result });
        meeting[side]?.forEach((entry, at) => {
          const { average, points = 0 } = result.lineup[at] ?? {};
          if (points > 0) averages.of(entry).points += points;
          const lacks = average === null && entry.handicap === undefined && rules.percent > 0;
          if (lacks && scoresOf(entry).length > 0)
            noHandicap.push({ week, team: entry.team, bowler: entry.bowler });
        });
      }
    }
    if (league && Number(bowled) > last) continue;
    for (const { meeting } of night) {
      for (const lineup of meeting) {
        for (const entry of lineup ?? []) if (!isVacancy(entry)) averages.add(entry);
      }
    }
  }

  const next = rulesIn(last + 1);
  const teams = league?.teams ?? [...new Set(entries.map(({ team }) => team))];
  const tableOf = (from: number, until = Infinity) =>
    rankTeams(
      teams,
      counted.filter(({ number }) => number >= from && number < until).map(({ result }) => result),
    );
  const starts = next.segmentStarts.length > 0 ? [...new Set([1, ...next.segmentStarts])] : [];
  for (const list of [matches, byes, unscored, noHandicap])
    list.sort((a, b) => byWeek(a.week, b.week));
  return {
    teams: tableOf(-Infinity),
    segments: starts
      .filter((firstWeek) => firstWeek <= last)
      .map((firstWeek, at) => ({ firstWeek, teams: tableOf(firstWeek, starts[at + 1]) })),
    bowlers: averages
      .all()
      .map((record) => standingOf(record, next))
      .sort((a, b) => (b.average ?? 0) - (a.average ?? 0) || b.pins - a.pins),
    matches,
    byes,
    unscored,
    noHandicap,
  };
}

function rankTeams(teams: readonly string[], results: readonly TeamResult[]): TeamStanding[] {
  const byTeam = groupBy(results, ({ team }) => team);
  return teams
    .map((team) => {
      const played = byTeam.get(team) ?? [];
      const total = (of: (result: TeamResult) => number) => tidy(sum(played.map(of)));
      const pins = (kind: "totals" | "scratch") =>
        total((result) =>
          result[kind].reduce((all, pins, game) => all + (result.forfeits[game] ? 0 : pins), 0),
        );
      return {
        team,
        points: total(({ points }) => points),
        pointsLost: total(({ pointsLost }) => pointsLost),
        unearned: total(({ unearned }) => unearned),
        pins: pins("totals"),
        scratchPins: pins("scratch"),
      };
    })
    .sort((a, b) => b.points - a.points || b.pins - a.pins);
}

function standingOf(record: BowlerRecord, rules: LeagueRules): BowlerStanding {
  const { bowler, team, scores, pins, highSeries } = record;
  const inForce = averageInForce(record, rules);
  return {
    bowler,
    team,
    games: scores.length,
    pins,
    average: meanOf(scores) ?? record.enteringAverage ?? null,
    averageInForce: inForce ?? null,
    handicap: handicapOf(inForce, rules),
    high: scores.length > 0 ? scores.reduce((high, score) => Math.max(high, score)) : null,
    highSeries,
    points: tidy(record.points),
  };
}
