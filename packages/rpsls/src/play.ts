import { rpsls, type Choice, type WeaponName } from "./rule-sets.ts";
import {
  nameAt,
  payoffOf,
  placeOf,
  reasonFor,
  rulebookOf,
  type Rulebook,
  type Rules,
} from "./rulebook.ts";

/** Who took a round. */
export type Winner = "Player 1" | "Player 2" | "Draw";

/** The outcome of one round. */
export interface Result {
  /** Who took the round. */
  readonly winner: Winner;
  /** Such as `"spock vaporizes rock"`, the same from either seat, or `"same choice"`. */
  readonly reason: string;
}

export function judge(book: Rulebook, first: number, second: number): Result {
  const payoff = payoffOf(book, first, second);
  return {
    winner: payoff === 0 ? "Draw" : payoff > 0 ? "Player 1" : "Player 2",
    reason: reasonFor(book, first, second),
  };
}

/**
 * Judges one round. A weapon is its name or its emoji.
 *
 * @throws `UNKNOWN_WEAPON`, listing the weapons.
 */
export function play<Weapon extends string = WeaponName, Emoji extends string = Choice>(
  first: NoInfer<Weapon | Emoji>,
  second: NoInfer<Weapon | Emoji>,
  rules?: Rules<Weapon, Emoji>,
): Result;
export function play(first: string, second: string, rules: Rules = rpsls): Result {
  const book = rulebookOf(rules);
  return judge(book, placeOf(book, first, "Player 1"), placeOf(book, second, "Player 2"));
}

/** {@link play}, under the name that the kata uses. */
export const RockPaperScissorsLizardSpock = {
  /** Judges one round. */
  play,
} as const;

/**
 * Reads what a person typed: a name in any letter case, or an emoji in any skin tone.
 *
 * @returns The weapon's name, typed for {@link play}.
 * @throws `UNKNOWN_WEAPON`, listing the weapons.
 */
export function parseWeapon<Weapon extends string = WeaponName>(
  text: string,
  rules?: Rules<Weapon>,
): NoInfer<Weapon>;
export function parseWeapon(text: string, rules: Rules = rpsls): string {
  const book = rulebookOf(rules);
  return nameAt(book, placeOf(book, text));
}
