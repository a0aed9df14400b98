import { checkInteger, isRecord, show } from "@parlour/kit";
import { RpslsError } from "./error.ts";
import { checkMatchOptions, MAX_ROUNDS, type MatchOptions } from "./match-options.ts";
import { judge, type Result } from "./play.ts";
import type { Choice, WeaponName } from "./rule-sets.ts";
import { nameAt, payoffOf, placeOf, rulebookOf, type Rulebook } from "./rulebook.ts";
import type { Rules } from "./rules.ts";

/** A match between two players: plain data that is never changed in place. */
export interface Match<Weapon extends string = string, Emoji extends string = string> {
  /** The options that it was created with, defaults filled in. */
  readonly options: MatchOptions<Weapon, Emoji> & {
    readonly players: readonly [string, string];
    readonly rules: Rules<Weapon, Emoji>;
  };
  /** Every throw so far, packed. Read it with {@link playedRounds}. */
  readonly log: string;
  /** The rounds that each player has won. */
  readonly wins: readonly [number, number];
}

/** Where a match stands. */
export interface Standing {
  /** The rounds that each player has won. */
  readonly wins: readonly [number, number];
  /** The rounds that were drawn. */
  readonly draws: number;
  /** Whether the match has ended. */
  readonly isOver: boolean;
  /** The winner's name; `null` until the end, and for a match that ends level. */
  readonly winner: string | null;
}

/** A round that has been played. */
export interface Round<Weapon extends string = string> extends Result {
  /** Its place in the match, from 1. */
  readonly number: number;
  /** The names of the two weapons, Player 1's first. */
  readonly throws: readonly [Weapon, Weapon];
}

// The log has one character a throw, "0" for the first weapon. JavaScript engines join strings
// without copying them, so a round costs the same in a match of any length; an array would not.
const FIRST_CODE = 48;

/** By the options of each match that has been checked in full, which all its later states share. */
const rulebooks = new WeakMap<object, Rulebook>();

function tally([first, second]: Match["wins"], payoff: number, step: 1 | -1): Match["wins"] {
  return [payoff > 0 ? first + step : first, payoff < 0 ? second + step : second];
}

export const throwAt = (match: Match, round: number, seat: number): number =>
  match.log.charCodeAt(2 * round + seat) - FIRST_CODE;

/** Checks a match that may have come through JSON, or may be no match at all. */
export function rulebookOfMatch(value: unknown): Rulebook {
  if (
    !isRecord(value) ||
    !isRecord(value.options) ||
    !value.options.players ||
    typeof value.log !== "string" ||
    !Array.isArray(value.wins)
  ) {
    const message = `Expected a match from createMatch or deserialize, not ${show(value)}`;
    throw new RpslsError("INVALID_ARGUMENT", message);
  }
  const match = value as unknown as Match;
  const known = rulebooks.get(match.options);
  if (known) return known;
  const book = rulebookOf(checkMatchOptions(match.options).rules);
  let wins: Match["wins"] = [0, 0];
  for (let round = 0; round < match.log.length / 2; round++) {
    const [first, second] = [throwAt(match, round, 0), throwAt(match, round, 1)];
    if (!(Math.min(first, second) >= 0 && Math.max(first, second) < book.size)) {
      throw new RpslsError("INVALID_ARGUMENT", `The match's log is damaged at round ${round + 1}`);
    }
    wins = tally(wins, payoffOf(book, first, second), 1);
  }
  if (wins[0] !== match.wins[0] || wins[1] !== match.wins[1]) {
    throw new RpslsError("INVALID_ARGUMENT", "The match's wins do not agree with its log");
  }
  rulebooks.set(match.options, book);
  return book;
}

/** Starts a match. With none of `bestOf`, `firstTo` and `rounds`, it is endless. */
export function createMatch<Weapon extends string = WeaponName, Emoji extends string = Choice>(
  options?: MatchOptions<Weapon, Emoji>,
): Match<NoInfer<Weapon>, NoInfer<Emoji>>;
export function createMatch(options?: MatchOptions): Match {
  const checked = Object.freeze(checkMatchOptions(options));
  Object.freeze(checked.players);
  return { options: checked, log: "", wins: [0, 0] };
}

function hasEnded({ options: { bestOf, firstTo, rounds }, wins, log }: Match): boolean {
  if (rounds !== undefined) return log.length / 2 >= rounds;
  return Math.max(...wins) >= (firstTo ?? (bestOf ?? Infinity) / 2);
}

/** Whether a match has ended. */
export function isOver(match: Match): boolean {
  rulebookOfMatch(match);
  return hasEnded(match);
}

/** The score, and who has won if the match is over. */
export function standing(match: Match): Standing {
  const over = isOver(match);
  const [first, second] = match.wins;
  return {
    wins: [first, second],
    draws: match.log.length / 2 - first - second,
    isOver: over,
    winner: over && first !== second ? match.options.players[first > second ? 0 : 1] : null,
  };
}

/**
 * Plays a round and returns the next state.
 *
 * @throws `UNKNOWN_WEAPON`, or `MATCH_OVER` after the end.
 */
export function playRound<Weapon extends string, Emoji extends string>(
  match: Match<Weapon, Emoji>,
  first: NoInfer<Weapon | Emoji>,
  second: NoInfer<Weapon | Emoji>,
): Match<Weapon, Emoji> {
  const book = rulebookOfMatch(match);
  const round = match.log.length / 2 + 1;
  if (hasEnded(match)) {
    const message = `Round ${round} cannot be played: the match ended ${match.wins.join("–")}`;
    throw new RpslsError("MATCH_OVER", message);
  }
  if (round > MAX_ROUNDS) {
    throw new RpslsError("LIMIT_EXCEEDED", `A match holds at most ${MAX_ROUNDS} rounds`);
  }
  const a = placeOf(book, first, `Round ${round}, Player 1`);
  const b = placeOf(book, second, `Round ${round}, Player 2`);
  const log = match.log + String.fromCharCode(FIRST_CODE + a, FIRST_CODE + b);
  const wins = tally(match.wins, payoffOf(book, a, b), 1);
  return { options: match.options, log, wins };
}

/** Takes back the last round. A match with no rounds is returned as it is. */
export function undo<Weapon extends string, Emoji extends string>(
  match: Match<Weapon, Emoji>,
): Match<Weapon, Emoji> {
  const book = rulebookOfMatch(match);
  const last = match.log.length / 2 - 1;
  if (last < 0) return match;
  const payoff = payoffOf(book, throwAt(match, last, 0), throwAt(match, last, 1));
  const wins = tally(match.wins, payoff, -1);
  return { options: match.options, log: match.log.slice(0, -2), wins };
}

/** The rounds played, oldest first: all of them, or only the `last` few. */
export function playedRounds<Weapon extends string>(
  match: Match<Weapon>,
  last?: number,
): Round<Weapon>[];
export function playedRounds(match: Match, last: number = MAX_ROUNDS): Round[] {
  const book = rulebookOfMatch(match);
  const played = match.log.length / 2;
  const length = Math.min(played, checkInteger(RpslsError, "last", last, 0, MAX_ROUNDS));
  return Array.from({ length }, (_, offset) => {
    const round = played - length + offset;
    const [first, second] = [throwAt(match, round, 0), throwAt(match, round, 1)];
    return {
      number: round + 1,
      throws: [nameAt(book, first), nameAt(book, second)],
      ...judge(book, first, second),
    };
  });
}
