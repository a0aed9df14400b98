import { checkInteger, checkOptions, show } from "@parlour/kit";
import { handicap, sum, type HandicapOptions } from "../average.ts";
import { checkList, MAX_PINS } from "../check.ts";
import { BowlingError } from "../error.ts";
import { atItem } from "../record.ts";
import { checkEntry, groupBy, type LeagueEntry } from "./entry.ts";
import { matchPoints, type PointsOptions } from "./points.ts";
import { averageIn, Roster } from "./roster.ts";
import { leagueDefaults } from "./rules.ts";

/** A league's rules. */
export interface LeagueOptions extends HandicapOptions, PointsOptions {
  /** What comes off an absent bowler's average: 10 by default. */
  readonly absentPenalty?: number | undefined;
  /** What a vacancy scores, and an absent bowler who has no average yet: 120 by default. */
  readonly vacancyScore?: number | undefined;
}

/** One team's side of a league match. */
export interface TeamResult {
  /** Its name. */
  readonly team: string;
  /** Its pins in each game, without handicap. */
  readonly scratch: readonly number[];
  /** Its pins in each game, with handicap. */
  readonly totals: readonly number[];
  /** The match points that it won. */
  readonly points: number;
}

/** A team's place in the league. */
export interface TeamStanding {
  /** Its name. */
  readonly team: string;
  /** Match points won. */
  readonly points: number;
  /** Match points that went to its opponents. */
  readonly pointsLost: number;
  /** Its pins in the scored matches, with handicap. They break a tie on points. */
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
  /** `null` with no game and no entering average. */
  readonly average: number | null;
  /** What they will get a game next week. */
  readonly handicap: number;
  /** Their best game. */
  readonly high: number | null;
  /** Their best total in a match of which they bowled every game. */
  readonly highSeries: number | null;
}

/** A league as it stands. */
export interface Standings {
  /** The leader first. */
  readonly teams: readonly TeamStanding[];
  /** The best average first. */
  readonly bowlers: readonly BowlerStanding[];
  /** Every match that could be scored, week by week. */
  readonly matches: readonly {
    readonly week: number | string;
    readonly teams: readonly [TeamResult, TeamResult];
  }[];
  /** The matches that earned no points because the entries leave them in doubt, and why. */
  readonly unscored: readonly { readonly week: number | string; readonly message: string }[];
}

type Lineup = readonly [LeagueEntry, ...LeagueEntry[]];
type Rules = ReturnType<typeof checkRules>;

function checkRules(options: unknown) {
  const {
    basis,
    percent,
    gamePoints,
    seriesPoints,
    absentPenalty = leagueDefaults.absentPenalty,
    vacancyScore = leagueDefaults.vacancyScore,
  } = checkOptions(BowlingError, options, [
    "basis",
    "percent",
    "gamePoints",
    "seriesPoints",
    "absentPenalty",
    "vacancyScore",
  ]);
  const rules = {
    handicap: { basis, percent } as HandicapOptions,
    points: { gamePoints, seriesPoints } as PointsOptions,
    absentPenalty: checkInteger(BowlingError, "absentPenalty", absentPenalty, 0, MAX_PINS),
    vacancyScore: checkInteger(BowlingError, "vacancyScore", vacancyScore, 0, MAX_PINS),
  };
  // Tried once, so that a bad option is refused even where no match comes to use it.
  handicap(0, rules.handicap);
  matchPoints([0], [0], rules.points);
  return rules;
}

/**
 * Averages, handicaps, match points and standings. Each week's handicaps come from the weeks
 * before it; a bowler with no earlier game and no entering average gets none.
 */
export function standings(entries: readonly LeagueEntry[], options?: LeagueOptions): Standings {
  const rules = checkRules(options);
  const checked = checkList("entries", entries).map((entry, index) =>
    atItem("Entry", index, () => checkEntry(entry)),
  );
  if (new Set(checked.map(({ week }) => typeof week)).size > 1) {
    throw new BowlingError("INVALID_ARGUMENT", "Weeks must be all numbers or all dates");
  }
  const roster = new Roster(checked);
  const matches: Standings["matches"][number][] = [];
  const unscored: Standings["unscored"][number][] = [];

  const weeks = [...groupBy(checked, ({ week }) => week)].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [week, night] of weeks) {
    const contested = night.filter(({ opponent }) => opponent !== undefined);
    const pairs = groupBy(contested, (entry) =>
      JSON.stringify([entry.team, entry.opponent].sort()),
    );
    for (const pair of pairs.values()) {
      const [home = pair, away] = groupBy(pair, ({ team }) => team).values();
      const doubt = away ? doubtAbout(home, away) : "only the first team has scores";
      if (away && !doubt) matches.push({ week, teams: scoreMatch(home, away, roster, rules) });
      else {
        const names = `${show(home[0].team)} against ${show(home[0].opponent)}`;
        unscored.push({ week, message: `${names} is not scored: ${doubt}` });
      }
    }
    for (const entry of night) roster.record(entry);
  }
  return { teams: rankTeams(checked, matches), bowlers: rank(roster, rules), matches, unscored };
}

/** Why a match cannot be scored, or `""` if it can. */
function doubtAbout(home: Lineup, away: Lineup): string {
  const both = [...home, ...away];
  const most = both.reduce((longest, { games }) => Math.max(longest, games.length), 1);
  const short = both.find(({ games }) => games.length < most || games.includes(null));
  if (short) return `${show(short.bowler)} lacks a score: give it, or write absent`;
  if (home.length === away.length) return "";
  return `they field ${home.length} and ${away.length} bowlers: add the absent or vacant ones`;
}

function scoreMatch(
  home: Lineup,
  away: Lineup,
  roster: Roster,
  rules: Rules,
): [TeamResult, TeamResult] {
  // On a first night nobody has a handicap, so a vacancy must not have one either.
  const handicapped = [...home, ...away].some((entry) => roster.averageOf(entry) !== undefined);
  const scoreOf = (entry: LeagueEntry, index: number) => {
    const game = entry.games[index];
    const average = roster.averageOf(entry);
    if (typeof game === "number") return { pins: game, average };
    if (game === "absent" && average !== undefined) {
      return { pins: Math.max(0, average - rules.absentPenalty), average };
    }
    return { pins: rules.vacancyScore, average: handicapped ? rules.vacancyScore : undefined };
  };
  const resultOf = (lineup: Lineup) => {
    const games = lineup[0].games.map((_, index) => lineup.map((entry) => scoreOf(entry, index)));
    return {
      team: lineup[0].team,
      scratch: games.map((game) => sum(game.map(({ pins }) => pins))),
      totals: games.map((game) => sum(game.map((one) => one.pins + allowed(one.average, rules)))),
    };
  };
  const first = resultOf(home);
  const second = resultOf(away);
  const points = matchPoints(first.totals, second.totals, rules.points);
  return [
    { ...first, points: points[0] },
    { ...second, points: points[1] },
  ];
}

function allowed(average: number | undefined, rules: Rules): number {
  return average === undefined ? 0 : handicap(average, rules.handicap);
}

function rankTeams(entries: readonly LeagueEntry[], matches: Standings["matches"]): TeamStanding[] {
  const sides = matches.flatMap(({ teams: [first, second] }) => [
    { ...first, lost: second.points },
    { ...second, lost: first.points },
  ]);
  const sidesByTeam = groupBy(sides, ({ team }) => team);
  return [...new Set(entries.map(({ team }) => team))]
    .map((team) => {
      const played = sidesByTeam.get(team) ?? [];
      return {
        team,
        points: sum(played.map(({ points }) => points)),
        pointsLost: sum(played.map(({ lost }) => lost)),
        pins: sum(played.flatMap(({ totals }) => totals)),
        scratchPins: sum(played.flatMap(({ scratch }) => scratch)),
      };
    })
    .sort((a, b) => b.points - a.points || b.pins - a.pins);
}

function rank(roster: Roster, rules: Rules): BowlerStanding[] {
  return roster
    .all()
    .map((season) => {
      const { bowler, team, games, pins, high, highSeries } = season;
      const average = averageIn(season);
      const given = allowed(average, rules);
      return {
        bowler,
        team,
        games,
        pins,
        average: average ?? null,
        handicap: given,
        high,
        highSeries,
      };
    })
    .sort((a, b) => (b.average ?? 0) - (a.average ?? 0) || b.pins - a.pins);
}
