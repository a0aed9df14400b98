import { checkInteger, show } from "@parlour/kit";
import { RpslsError } from "./error.ts";
import { rpsls, type Choice, type WeaponName } from "./rule-sets.ts";
import { payoffOf, placeOf, reasonFor, rulebookOf, type Rules } from "./rulebook.ts";

const MAX_PLAYERS = 1_000_000;

/** The outcome of a throw by a group. A player is their place in the list of throws, from 0. */
export interface GroupResult {
  /** The players who stay in. Never empty. */
  readonly survivors: readonly number[];
  /** The players who are out. */
  readonly out: readonly number[];
  /** Why, for each player in `out`. */
  readonly reasons: readonly string[];
}

/**
 * Judges two or more throws at once. A player is out if some thrown weapon beats theirs, unless
 * that would put everyone out.
 */
export function playGroup<Weapon extends string = WeaponName, Emoji extends string = Choice>(
  throws: readonly NoInfer<Weapon | Emoji>[],
  rules?: Rules<Weapon, Emoji>,
): GroupResult;
export function playGroup(throws: unknown, rules: Rules = rpsls): GroupResult {
  const book = rulebookOf(rules);
  if (!Array.isArray(throws)) {
    throw new RpslsError("INVALID_ARGUMENT", `The throws must be a list, not ${show(throws)}`);
  }
  checkInteger(RpslsError, "The number of throws", throws.length, 2, MAX_PLAYERS);
  const places = Array.from(throws, (text, player) => placeOf(book, text, `Player ${player + 1}`));

  const thrown = [...new Set(places)];
  const defeats = new Map<number, string>();
  for (const place of thrown) {
    const victor = thrown.find((other) => payoffOf(book, other, place) > 0);
    if (victor !== undefined) defeats.set(place, reasonFor(book, victor, place));
  }
  if (defeats.size === thrown.length) defeats.clear();

  return {
    survivors: places.flatMap((place, player) => (defeats.has(place) ? [] : player)),
    out: places.flatMap((place, player) => (defeats.has(place) ? player : [])),
    reasons: places.flatMap((place) => defeats.get(place) ?? []),
  };
}
