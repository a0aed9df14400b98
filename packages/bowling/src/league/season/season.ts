import { Averages } from "../averages.ts";
import { isVacancy, weekBowled, type LeagueEntry } from "../entry.ts";
import { newLeagueRules, type SeasonRules } from "../rules.ts";
import { scoreSeason, type Standings } from "../standings.ts";
import { Names } from "./names.ts";

export interface Member {
  name: string;
  enteringAverage: number | undefined;
  /** A substitute has none. */
  team: Team | undefined;
}

export interface Team {
  name: string;
  roster: Member[];
  /** It owes no match from before this week. */
  readonly firstWeek: number;
}

/** `flat` is many times slower, and these lists are joined for every call. */
const joined = (...lists: (readonly LeagueEntry[])[]) => ([] as LeagueEntry[]).concat(...lists);

/** What a league's changes come to. It is built afresh for each call, and never handed out. */
export class Season {
  name = "Bowling league";
  readonly ruleChanges: { fromWeek: number; rules: Partial<SeasonRules> }[] = [];
  readonly teams = new Names<Team>("team");
  readonly bowlers = new Names<Member>("bowler");
  /** The teams in the schedule's order, with `null` where one has withdrawn. */
  slots: (Team | null)[] = [];
  readonly pairings = new Map<number, (readonly [Team, Team | null])[]>();
  readonly dates = new Map<number, string>();
  /** Each week's matches, by `pairOf`. A week with none is not here. */
  readonly weeks = new Map<number, Map<string, readonly LeagueEntry[]>>();

  rulesIn(week: number): SeasonRules {
    return this.ruleChanges
      .filter(({ fromWeek }) => fromWeek <= week)
      .reduce((all, { rules }) => Object.assign(all, rules), newLeagueRules());
  }

  entriesIn(week: number): LeagueEntry[] {
    return joined(...(this.weeks.get(week)?.values() ?? []));
  }

  recordedWeeks(): number[] {
    return [...this.weeks.keys()].sort((a, b) => a - b);
  }

  entries(): LeagueEntry[] {
    return joined(...this.recordedWeeks().map((week) => this.entriesIn(week)));
  }

  /** The latest week with scores, not counting those bowled ahead. 0 before the first. */
  lastWeek(): number {
    const isDue = (entry: LeagueEntry) => weekBowled(entry) >= entry.week;
    return this.recordedWeeks().findLast((week) => this.entriesIn(week).some(isDue)) ?? 0;
  }

  /** The week after this one, unless the season ends first. */
  weekAfter(week: number): number | null {
    return week < (this.rulesIn(1).weeks ?? Infinity) ? week + 1 : null;
  }

  /** Everybody's record of the games bowled before a week. */
  averagesBefore(week: number): Averages {
    const averages = new Averages();
    for (const { name, team, enteringAverage } of this.bowlers.all()) {
      averages.of({ bowler: name, team: team?.name ?? "", enteringAverage });
    }
    const earlier = this.entries().filter((entry) => Number(weekBowled(entry)) < week);
    for (const entry of earlier.sort((a, b) => Number(weekBowled(a)) - Number(weekBowled(b)))) {
      if (!isVacancy(entry)) averages.add(entry);
    }
    return averages;
  }

  /** The league as it stood after a week. The latest week's has every match made up so far. */
  standingsAfter(lastWeek: number): Standings {
    const isLatest = lastWeek >= this.lastWeek();
    const entries = this.entries().filter(
      (entry) => isLatest || Number(weekBowled(entry)) <= lastWeek,
    );
    const teams = this.teams.all().map(({ name }) => name);
    return scoreSeason(entries, this.averagesBefore(0), (week) => this.rulesIn(week), {
      teams,
      lastWeek,
    });
  }
}
