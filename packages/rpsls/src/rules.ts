/** A set of weapons and what beats what. It is plain data, and survives JSON. */
export interface Rules<Weapon extends string = string, Emoji extends string = string> {
  /** The weapons' names. */
  readonly weapons: readonly Weapon[];
  /** One `[winner, verb, loser]` for each pair of weapons. */
  readonly beats: readonly (readonly [winner: Weapon, verb: string, loser: Weapon])[];
  /** The weapons that have an emoji, which may be thrown in place of the name. */
  readonly emoji: Readonly<Record<string, Emoji | undefined>>;
}
