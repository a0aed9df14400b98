import { checkName, isRecord, show } from "@parlour/kit";
import { checkList, checkScore } from "../check.ts";
import { BowlingError } from "../error.ts";

/** One bowler's games in one league match. */
export interface LeagueEntry {
  /** The week's number, or its date as `YYYY-MM-DD`. */
  readonly week: number | string;
  /** The team that they bowled for. */
  readonly team: string;
  /** The other team. With none, the match is a bye: its games count, and it earns no points. */
  readonly opponent?: string;
  /** Their name. */
  readonly bowler: string;
  /** Each game's score. `null` is a score that is not known, and leaves the match unscored. */
  readonly games: readonly (number | "absent" | "vacant" | null)[];
  /** The average to use until they have one from an earlier week. */
  readonly enteringAverage?: number;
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
