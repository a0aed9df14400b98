import { sum } from "../average.ts";
import { groupBy, type LeagueEntry } from "./entry.ts";

/** A bowler's season so far. Only games that they really bowled are in it. */
export interface Season {
  readonly bowler: string;
  team: string;
  games: number;
  pins: number;
  high: number | null;
  highSeries: number | null;
  enteringAverage: number | undefined;
}

/** The league's bowlers. A name is one person, unless two teams field it in the same week. */
export class Roster {
  private readonly seasons = new Map<string, Season>();
  private readonly sharedNames = new Set<string>();

  constructor(entries: readonly LeagueEntry[]) {
    const nights = groupBy(entries, ({ week, bowler }) => `${week} ${bowler}`);
    for (const [first, ...others] of nights.values()) {
      if (others.some(({ team }) => team !== first.team)) this.sharedNames.add(first.bowler);
    }
  }

  /** The average of the games recorded so far, or else the entering average if there is one. */
  averageOf(entry: LeagueEntry): number | undefined {
    const season = this.seasons.get(this.keyOf(entry));
    return (season && averageIn(season)) ?? entry.enteringAverage;
  }

  record(entry: LeagueEntry): void {
    if (entry.games.every((game) => game === "vacant")) return;
    const { bowler, team, games } = entry;
    const season = this.seasons.get(this.keyOf(entry)) ?? {
      bowler,
      team,
      games: 0,
      pins: 0,
      high: null,
      highSeries: null,
      enteringAverage: undefined,
    };
    this.seasons.set(this.keyOf(entry), season);
    const scores = games.filter((game) => typeof game === "number");
    season.team = team;
    season.enteringAverage ??= entry.enteringAverage;
    season.games += scores.length;
    season.pins += sum(scores);
    for (const score of scores) season.high = Math.max(season.high ?? score, score);
    if (scores.length === games.length) {
      season.highSeries = Math.max(season.highSeries ?? -Infinity, sum(scores));
    }
  }

  all(): Season[] {
    return [...this.seasons.values()];
  }

  private keyOf({ bowler, team }: LeagueEntry): string {
    return JSON.stringify([bowler, this.sharedNames.has(bowler) && team]);
  }
}

export function averageIn({ games, pins, enteringAverage }: Season): number | undefined {
  return games > 0 ? Math.floor(pins / games) : enteringAverage;
}
