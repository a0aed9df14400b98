import {
  addEntries,
  createLeague,
  describeLeague,
  deserializeLeague,
  leagueDefaults,
  serialize,
  standings,
  undo,
  type League,
  type LeagueEntry,
  type MatchScores,
} from "@parlour/bowling";
import type { Problem } from "@parlour/bowling/sheet";
import { group } from "d3-array";
import { isObject, parseJson } from "../../../shared/storage/json.ts";
import type { Codec } from "../../../shared/storage/index.ts";
import { attempt } from "../../../shared/ui/message.ts";

const VERSION = 2;
const MAX_NAME = 100;
const MAX_WEEKS = 1000;

export interface StoredLeague {
  readonly league: League;
  /** What its sheets could not give, kept until dismissed so that it never looks complete. */
  readonly problems: readonly string[];
  /** A league keeps no match that has no score, so a line-up changed beforehand waits here. */
  readonly lineups?: Readonly<Record<string, MatchScores | undefined>> | undefined;
}

export function sayProblems(source: string, problems: readonly Problem[]): string[] {
  return problems.map(({ line, message }) => `${source}, line ${line}: ${message}`);
}

/** A file's name as a league's. */
export function nameFrom(source: string): string {
  return (
    source
      .replace(/\.\w+$|\p{C}/gu, "")
      .slice(0, MAX_NAME)
      .trim() || "League"
  );
}

export const leagueCodec: Codec<StoredLeague> = {
  kind: "bowling-league",
  isShared: true,
  describe({ league }) {
    const { name, lastWeek } = describeLeague(league);
    return lastWeek > 0 ? `${name}, week ${lastWeek}` : name;
  },
  takeBack: (stored) =>
    stored.league.actions.length === 0 ? stored : { ...stored, league: undo(stored.league) },
  serialize: ({ league, problems, lineups }) =>
    JSON.stringify({ version: VERSION, league: parseJson(serialize(league)), problems, lineups }),
  deserialize(text) {
    const stored = parseJson(text);
    const { version, league, problems, lineups, source, entries, rules } = isObject(stored)
      ? stored
      : {};
    if (typeof version === "number" && version > VERSION) {
      throw new Error("It was saved by a newer version of Parlour");
    }
    if (Array.isArray(problems)) {
      if (version === VERSION) {
        return {
          league: deserializeLeague(JSON.stringify(league)),
          problems: problems.map(String),
          ...(isObject(lineups) && { lineups: lineups as StoredLeague["lineups"] }),
        };
      }
      if (typeof source === "string" && isObject(rules)) {
        return fromVersion1(source, entries as LeagueEntry[], rules, problems as Problem[]);
      }
    }
    throw new Error("A bowling league is damaged");
  },
};

/** Version 1 is a sheet's entries, which could hold what a league cannot, such as a week 0. */
function fromVersion1(
  source: string,
  given: readonly LeagueEntry[],
  oldRules: object,
  oldProblems: readonly Problem[],
): StoredLeague {
  const setup = { name: nameFrom(source), rules: { ...leagueDefaults, ...oldRules } };
  // The engine refuses entries or rules that are wrong.
  standings(given, setup.rules);
  const weeks = [...new Set(given.map(({ week }) => Number(week)))].sort((a, b) => a - b);
  const entries = weeks.some((week) => week < 1 || week > MAX_WEEKS)
    ? given.map((entry) => ({ ...entry, week: weeks.indexOf(Number(entry.week)) + 1 }))
    : given;
  const problems = sayProblems(source, oldProblems);
  const whole = attempt(() => createLeague({ ...setup, entries })).value;
  if (whole) return { league: whole, problems };

  const games = Math.max(...new Set(entries.map(({ games }) => games.length)));
  let league = createLeague({ ...setup, rules: { ...setup.rules, games } });
  const inOrder = entries.toSorted((a, b) => Number(a.week > b.week) - Number(a.week < b.week));
  const matches = group(inOrder, (it) => JSON.stringify([it.week, [it.team, it.opponent].sort()]));
  for (const match of matches.values()) {
    const { value = league, error } = attempt(() => addEntries(league, match));
    const rows = match.map(
      (it) => `week ${it.week}, ${it.team}, ${it.bowler}: ${it.games.join(" ")}`,
    );
    if (error) problems.push(`${error}. Left out: ${rows.join("; ")}`);
    league = value;
  }
  return { league, problems };
}
