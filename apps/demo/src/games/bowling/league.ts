import { leagueDefaults, standings, type LeagueEntry, type LeagueRules } from "@parlour/bowling";
import type { Problem } from "@parlour/bowling/sheet";
import { isObject, parseJson, type Codec } from "../../shared/storage/index.ts";

/** A league's sheet as it was read, with the rules that it is scored by. */
export interface League {
  readonly source: string;
  readonly entries: readonly LeagueEntry[];
  readonly rules: LeagueRules;
  /** Kept, so that standings never look complete when they are not. */
  readonly problems: readonly Problem[];
}

export const EXAMPLE_SHEET = `Week,Team,Opponent,Bowler,Game 1,Game 2,Game 3
1,Owls,Foxes,Alice,182,190,187
1,Owls,Foxes,Bob,141,156,133
1,Foxes,Owls,Carol,168,201,175
1,Foxes,Owls,Dan,129,118,150
2,Owls,Foxes,Alice,175,214,168
2,Owls,Foxes,Bob,absent,absent,absent
2,Foxes,Owls,Carol,190,177,205
2,Foxes,Owls,Dan,145,139,122
`;

const isProblem = (value: unknown) =>
  isObject(value) && typeof value.line === "number" && typeof value.message === "string";

export const leagueCodec: Codec<League> = {
  kind: "bowling-league",
  serialize: (league) => JSON.stringify(league),
  deserialize(text) {
    const stored = parseJson(text);
    const { source, entries, rules, problems } = isObject(stored) ? stored : {};
    const hasProblems = Array.isArray(problems) && problems.every(isProblem);
    if (typeof source !== "string" || !isObject(rules) || !hasProblems) {
      throw new Error("A bowling league is damaged");
    }
    const league = { source, entries, rules: { ...leagueDefaults, ...rules }, problems } as League;
    // The engine refuses entries or rules that are wrong.
    standings(league.entries, league.rules);
    return league;
  },
};
