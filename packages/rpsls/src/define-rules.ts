import { RpslsError } from "./error.ts";
import { checkWeaponNames, compileRules, type Rules } from "./rulebook.ts";

/** What {@link defineRules} takes. */
export interface RulesDefinition<Weapon extends string = string, Emoji extends string = string> {
  /** From 2 to 128 names, distinct in any letter case. */
  readonly weapons: readonly Weapon[];
  /** One `[winner, verb, loser]` for each pair of weapons. */
  readonly beats: readonly (readonly [NoInfer<Weapon>, string, NoInfer<Weapon>])[];
  /** An emoji for any of the weapons. */
  readonly emoji?: Readonly<Record<string, Emoji | undefined>>;
}

/**
 * Checks a rule set of your own and returns it frozen. It need not be balanced.
 *
 * @throws `INVALID_RULES` naming a pair that is undecided or decided twice.
 */
export function defineRules<const Weapon extends string, const Emoji extends string = never>(
  definition: RulesDefinition<Weapon, Emoji>,
): Rules<Weapon, Emoji> {
  return compileRules(definition).rules as Rules<Weapon, Emoji>;
}

/**
 * A fair rule set for an odd number of weapons. Each beats those that stand one, three, five…
 * places before it, counting round the end, so `["rock", "paper", "scissors"]` is the classic game.
 */
export function balancedRules<const Weapon extends string>(
  names: readonly Weapon[],
): Rules<Weapon, never> {
  const weapons = checkWeaponNames(names) as Weapon[];
  if (weapons.length % 2 === 0) {
    throw new RpslsError(
      "INVALID_RULES",
      `Balanced rules need an odd number of weapons, not ${weapons.length}: add or drop one`,
    );
  }
  const beats = weapons.flatMap((winner, place) =>
    weapons
      .filter((_, other) => ((place - other + weapons.length) % weapons.length) % 2 === 1)
      .map((loser) => [winner, "beats", loser] as const),
  );
  return defineRules({ weapons, beats });
}
