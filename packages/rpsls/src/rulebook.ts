import { checkOptions, isRecord, show } from "@parlour/kit";
import { RpslsError } from "./error.ts";

const MAX_WEAPONS = 128;
const MAX_WORD_LENGTH = 32;

/** A set of weapons and what beats what. It is plain data, and survives JSON. */
export interface Rules<Weapon extends string = string, Emoji extends string = string> {
  /** The weapons' names. */
  readonly weapons: readonly Weapon[];
  /** One `[winner, verb, loser]` for each pair of weapons. */
  readonly beats: readonly (readonly [winner: Weapon, verb: string, loser: Weapon])[];
  /** The weapons that have an emoji, which may be thrown in place of the name. */
  readonly emoji: Readonly<Record<string, Emoji | undefined>>;
}

/** Checked rules, indexed for play. Inside the package a weapon is its place in `rules.weapons`. */
export interface Rulebook {
  readonly rules: Rules;
  readonly size: number;
  /** Each name and emoji, as written and as folded, to its weapon. */
  readonly places: ReadonlyMap<string, number>;
  /** At `a * size + b`: 1 if `a` beats `b`, -1 if it loses, 0 for a draw. */
  readonly payoffs: Int8Array;
  /** At `a * size + b`: why one beats the other. */
  readonly reasons: readonly string[];
}

const rulebooks = new WeakMap<object, Rulebook>();

const invalid = (message: string) => new RpslsError("INVALID_RULES", message);

/** Drops what does not tell weapons apart: case, outer spaces, variation selectors, skin tones. */
const fold = (text: string) =>
  text
    .replace(/\p{VS}|\p{EMod}/gu, "")
    .trim()
    .toLowerCase()
    .normalize();

function checkWord(what: string, word: unknown): string {
  if (typeof word !== "string" || !fold(word) || /^\s|\s$|[\p{Cc}\p{Cs}]/u.test(word)) {
    throw invalid(`${what} must be text with no outer spaces or controls, not ${show(word)}`);
  }
  if (word.length > MAX_WORD_LENGTH) {
    const message = `${what} has ${word.length} characters; the limit is ${MAX_WORD_LENGTH}`;
    throw new RpslsError("LIMIT_EXCEEDED", message);
  }
  return word;
}

export function checkWeaponNames(names: unknown): string[] {
  if (!Array.isArray(names) || names.length < 2) {
    throw invalid("The weapons must be a list of at least 2 names");
  }
  if (names.length > MAX_WEAPONS) {
    const message = `There are ${names.length} weapons; the limit is ${MAX_WEAPONS}`;
    throw new RpslsError("LIMIT_EXCEEDED", message);
  }
  return Array.from(names, (name, place) => checkWord(`Weapon ${place + 1}`, name));
}

/** Checks a definition, and indexes a frozen copy of it. */
export function compileRules(definition: unknown): Rulebook {
  if (!isRecord(definition)) {
    throw invalid(`Rules must be an object with weapons and beats, not ${show(definition)}`);
  }
  const given = checkOptions(RpslsError, definition, ["weapons", "beats", "emoji"]);
  const weapons = checkWeaponNames(given.weapons);
  const size = weapons.length;
  const folded = weapons.map(fold);
  const weaponIn = (where: string, name: unknown): [place: number, name: string] => {
    const place = typeof name === "string" ? folded.indexOf(fold(name)) : -1;
    const weapon = weapons[place];
    if (!weapon) throw invalid(`${where} names ${show(name)}: use ${weapons.join(", ")}`);
    return [place, weapon];
  };

  const places = new Map<string, number>();
  const spell = (word: string, place: number) => {
    if ((places.get(fold(word)) ?? place) !== place) {
      throw invalid(`${show(word)} stands for two weapons`);
    }
    places.set(word, place).set(fold(word), place);
  };
  weapons.forEach(spell);
  const { emoji = {}, beats } = given;
  if (!isRecord(emoji)) throw invalid(`emoji must be an object, not ${show(emoji)}`);
  const symbols = Object.entries(emoji).map(([key, written]) => {
    const symbol = checkWord(`The emoji of ${show(key)}`, written);
    const [place, name] = weaponIn("emoji", key);
    spell(symbol, place);
    return [name, symbol] as const;
  });

  if (!Array.isArray(beats)) throw invalid(`beats must be a list, not ${show(beats)}`);
  const payoffs = new Int8Array(size * size);
  const reasons = Array<string>(size * size).fill("same choice");
  const checked = Array.from(beats, (rule: unknown, index) => {
    const where = `Rule ${index + 1}`;
    if (!Array.isArray(rule) || rule.length !== 3) {
      throw invalid(`${where} must be [winner, verb, loser]`);
    }
    const [a, winner] = weaponIn(where, rule[0]);
    const [b, loser] = weaponIn(where, rule[2]);
    const verb = checkWord(`${where}'s verb`, rule[1]);
    if (a === b) throw invalid(`${where} has ${winner} beat itself`);
    if (payoffs[a * size + b]) throw invalid(`${where} decides ${winner} against ${loser} again`);
    payoffs[a * size + b] = 1;
    payoffs[b * size + a] = -1;
    reasons[a * size + b] = reasons[b * size + a] = `${winner} ${verb} ${loser}`;
    return Object.freeze([winner, verb, loser] as const);
  });
  weapons.forEach((first, a) => {
    const second = weapons.find((_, b) => a !== b && !payoffs[a * size + b]);
    if (second) throw invalid(`No rule decides ${first} against ${second}: add one to beats`);
  });

  const rules = Object.freeze({
    weapons: Object.freeze(weapons),
    beats: Object.freeze(checked),
    emoji: Object.freeze(Object.fromEntries(symbols)),
  });
  const rulebook = { rules, size, places, payoffs, reasons };
  rulebooks.set(rules, rulebook);
  return rulebook;
}

/** The rulebook of rules from anywhere. Only frozen ones are remembered: others may change. */
export function rulebookOf(rules: unknown): Rulebook {
  return rulebooks.get(rules as object) ?? compileRules(rules);
}

/** The weapon that a caller means. `who` opens the message if there is none. */
export function placeOf({ places, rules }: Rulebook, text: unknown, who = ""): number {
  const place = typeof text === "string" ? (places.get(text) ?? places.get(fold(text))) : undefined;
  if (place !== undefined) return place;
  throw new RpslsError(
    "UNKNOWN_WEAPON",
    `${who && `${who}: `}${show(text)} is not a weapon: use ${rules.weapons.join(", ")}`,
  );
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- places come from placeOf */

export const nameAt = (book: Rulebook, place: number): string => book.rules.weapons[place]!;

export const payoffOf = (book: Rulebook, a: number, b: number): number =>
  book.payoffs[a * book.size + b]!;

export const reasonFor = (book: Rulebook, a: number, b: number): string =>
  book.reasons[a * book.size + b]!;
