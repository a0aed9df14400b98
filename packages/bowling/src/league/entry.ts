import { checkName, isRecord, show } from "@parlour/kit";
import { checkList, checkScore } from "../check.ts";
import { BowlingError } from "../error.ts";

/** One bowler's games in one league match. */
export interface LeagueEntry {
  /** The week's number, or its date as `YYYY-MM-DD`. */
  readonly week: number | string;
  /** The team that they bowled for. */
  readonly team: string;
  /** The other team. With none, the match is a bye. */
  readonly opponent?: string;
  /** Their name. */
  readonly bowler: string;
  /** Each game's score. `null` is a score that is not known, and leaves the match unscored. */
  readonly games: readonly (number | "absent" | "vacant" | null)[];
  /**
   * For each game, `false` where they were not in the line-up, and `games` has `null`. A substitute
   * who comes in for the last two of three has `[false, true, true]`, and takes the place that was
   * left. Left out, they were in every game.
   */
  readonly inLineup?: readonly boolean[];
  /**
   * For each game, the blind score that the sheet gives where `games` has `"absent"`, or else
   * `null`: `a140` is `"absent"` there and 140 here. It counts for the team as it stands, and never
   * in the bowler's average.
   */
  readonly blindScores?: readonly (number | null)[];
  /** The average to use until they have one from earlier weeks. */
  readonly enteringAverage?: number;
  /** The average in force for this match, where the sheet states it. It overrules the rules' own. */
  readonly average?: number;
  /** The handicap a game in force for this match, where the sheet states it. It overrules likewise. */
  readonly handicap?: number;
  /**
   * For a match that was postponed or bowled ahead, the week in which it was really bowled, of the
   * same kind as `week`. Its handicaps are that week's, and its games join the averages then.
   */
  readonly bowledInWeek?: number | string;
}

export function checkEntry(entry: unknown): LeagueEntry {
  if (!isRecord(entry)) {
    const message = `Expected { week, team, opponent, bowler, games }, not ${show(entry)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  const { week, team, opponent, bowler, games, enteringAverage } = entry;
  if (!Number.isInteger(week) && !(typeof week === "string" && /^\d{4}-\d\d-\d\d$/.test(week))) {
    const message = `week must be a whole number or a date as YYYY-MM-DD, not ${show(week)}`;
    throw new BowlingError("INVALID_ARGUMENT", message);
  }
  return {
    week: week as number | string,
    team: checkName(BowlingError, "The team", team),
    ...(opponent !== undefined && { opponent: checkName(BowlingError, "The opponent", opponent) }),
    bowler: checkName(BowlingError, "The bowler", bowler),
    games: checkList("games", games).map((game) =>
      game === "absent" || game === "vacant" || game === null ? game : checkScore("A game", game),
    ),
    ...(enteringAverage !== undefined && {
      enteringAverage: checkScore("enteringAverage", enteringAverage),
    }),
  };
}

/** The items of a list by key, in the order that each key first appears. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
