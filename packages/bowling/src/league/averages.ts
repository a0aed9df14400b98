import { handicap, sum } from "../average.ts";
import { groupBy } from "../group.ts";
import { scoresOf, weekBowled, type LeagueEntry } from "./entry.ts";
import type { LeagueRules } from "./rules.ts";

/** A bowler's season so far. Only games that they really bowled are in it. */
export interface BowlerRecord {
  readonly bowler: string;
  team: string;
  readonly scores: number[];
  pins: number;
  highSeries: number | null;
  enteringAverage: number | undefined;
  points: number;
}

/** The names that two teams field on one night, which are therefore two people's. */
export function sharedNames(entries: readonly LeagueEntry[]): Set<string> {
  const shared = new Set<string>();
  for (const night of groupBy(entries, ({ week }) => week).values()) {
    const earlier = new Map<string, LeagueEntry>();
    for (const entry of night) {
      const other = earlier.get(entry.bowler) ?? entry;
      if (other.team !== entry.team && weekBowled(other) === weekBowled(entry))
        shared.add(entry.bowler);
      earlier.set(entry.bowler, entry);
    }
  }
  return shared;
}

/** Every bowler's record, as the weeks are added one by one. */
export class Averages {
  private readonly records = new Map<string, BowlerRecord>();
  private readonly shared: ReadonlySet<string>;

  constructor(shared: ReadonlySet<string> = new Set()) {
    this.shared = shared;
  }

  /** The record of a bowler, which is begun if they have none. */
  of({
    bowler,
    team,
    enteringAverage,
  }: Pick<LeagueEntry, "bowler" | "team" | "enteringAverage">): BowlerRecord {
    // No name starts with a space, so the two kinds of key stay apart.
    const key = this.shared.has(bowler) ? ` ${JSON.stringify([bowler, team])}` : bowler;
    let record = this.records.get(key);
    if (!record) {
      record = { bowler, team, scores: [], pins: 0, highSeries: null, enteringAverage, points: 0 };
      this.records.set(key, record);
    }
    record.enteringAverage ??= enteringAverage;
    return record;
  }

  /** The average that an entry's handicap comes from, if there is one. */
  inForce(entry: LeagueEntry, rules: LeagueRules): number | undefined {
    const average = entry.average ?? averageInForce(this.of(entry), rules);
    return average ?? (rules.newBowlers === "first-night" ? meanOf(scoresOf(entry)) : undefined);
  }

  add(entry: LeagueEntry): void {
    const record = this.of(entry);
    const before = record.scores.length;
    let series = 0;
    for (const game of entry.games) {
      if (typeof game !== "number") continue;
      record.scores.push(game);
      series += game;
    }
    record.team = entry.team;
    record.pins += series;
    if (record.scores.length - before === entry.games.length) {
      record.highSeries = Math.max(record.highSeries ?? series, series);
    }
  }

  all(): BowlerRecord[] {
    return [...this.records.values()];
  }
}

export function meanOf(scores: readonly number[]): number | undefined {
  return scores.length > 0 ? Math.floor(sum(scores) / scores.length) : undefined;
}

export function averageInForce(record: BowlerRecord, rules: LeagueRules): number | undefined {
  const { scores, pins, enteringAverage } = record;
  if (scores.length < rules.enteringAverageGames && enteringAverage !== undefined)
    return enteringAverage;
  if (rules.rollingAverageGames !== null) return meanOf(scores.slice(-rules.rollingAverageGames));
  return scores.length > 0 ? Math.floor(pins / scores.length) : undefined;
}

/** A bowler's own handicap. Where it comes from the teams' difference, they have none. */
export function handicapOf(average: number | undefined, rules: LeagueRules): number {
  if (average === undefined || rules.handicapFrom === "difference") return 0;
  const { basis, percent, maxHandicap } = rules;
  return Math.min(handicap(average, { basis, percent }), maxHandicap ?? Infinity);
}

/**
 * What one line-up gets in a game for being weaker than another, from their averages place by
 * place. A place where either has no average is left out.
 */
export function differenceHandicap(
  ours: readonly (number | undefined)[],
  theirs: readonly (number | undefined)[],
  { percent, maxHandicap }: LeagueRules,
): number {
  const gap = sum(ours.map((own, place) => (own === undefined ? 0 : (theirs[place] ?? own) - own)));
  const given = Math.max(0, Math.floor((gap * percent) / 100));
  return maxHandicap === null ? given : Math.min(given, maxHandicap * ours.length);
}
