import { checkInteger, checkName, checkOptions } from "@parlour/kit";
import { RpslsError } from "./error.ts";
import { rpsls } from "./rule-sets.ts";
import { rulebookOf, type Rules } from "./rulebook.ts";

export const MAX_ROUNDS = 1_000_000;
const ENDINGS = ["bestOf", "firstTo", "rounds"] as const;

/** How a match is set up. Give one of `bestOf`, `firstTo` and `rounds`, or none for no end. */
export interface MatchOptions<Weapon extends string = string, Emoji extends string = string> {
  /** Two different names; `"Player 1"` and `"Player 2"` by default. */
  readonly players?: readonly [string, string];
  /** The rule set; `rpsls` by default. */
  readonly rules?: Rules<Weapon, Emoji>;
  /** An odd number: the match goes to whoever wins more than half of it. Draws do not count. */
  readonly bestOf?: number;
  /** The wins that take the match. */
  readonly firstTo?: number;
  /** The rounds to play, draws included. Such a match can end level. */
  readonly rounds?: number;
}

type CheckedOptions = MatchOptions & Required<Pick<MatchOptions, "players" | "rules">>;

const invalid = (message: string) => new RpslsError("INVALID_ARGUMENT", message);

function checkPlayers(players: unknown): readonly [string, string] {
  if (!Array.isArray(players) || players.length !== 2) {
    throw invalid("players must be a list of two names; for a larger group, use playGroup");
  }
  const taken = new Set<string>();
  return Object.freeze([
    checkName(RpslsError, "Player 1", players[0], taken),
    checkName(RpslsError, "Player 2", players[1], taken),
  ] as const);
}

/** A frozen copy of the options, with defaults filled in. */
export function checkMatchOptions(options: unknown): CheckedOptions {
  const given = checkOptions(RpslsError, options, ["players", "rules", ...ENDINGS]);
  const { players = ["Player 1", "Player 2"], rules = rpsls } = given;
  const checked = { players: checkPlayers(players), rules: rulebookOf(rules).rules };

  const [ending, rival] = ENDINGS.filter((key) => given[key] !== undefined);
  if (!ending) return Object.freeze(checked);
  if (rival) throw invalid(`A match has one ending: give ${ending} or ${rival}, not both`);
  const length = checkInteger(RpslsError, ending, given[ending], 1, MAX_ROUNDS);
  if (ending === "bestOf" && length % 2 === 0) {
    throw invalid(`bestOf must be odd, so that someone wins: use ${length - 1} or ${length + 1}`);
  }
  return Object.freeze({ ...checked, [ending]: length });
}
