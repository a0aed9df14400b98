import { balancedRules, defineRules, type Rules } from "@parlour/rpsls";
import { messageOf } from "../../shared/ui/index.ts";

/** The most weapons whose pairs still make a form that someone would fill in. */
const MAX_WEAPONS = 15;
const PICTURE = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;

export type Beat = Rules["beats"][number];

/** Rules as they are being typed: a line of weapons, and the pairs that have been edited. */
export interface RulesDraft {
  readonly line: string;
  readonly edits: readonly Beat[];
}

export const firstDraft: RulesDraft = {
  line: "🔥 fire, 💧 water, 🧽 sponge",
  edits: [
    ["water", "douses", "fire"],
    ["fire", "burns", "sponge"],
    ["sponge", "soaks", "water"],
  ],
};

const isSamePair = (a: Beat, b: Beat) =>
  (a[0] === b[0] && a[2] === b[2]) || (a[0] === b[2] && a[2] === b[0]);

export function withEdit(draft: RulesDraft, beat: Beat): RulesDraft {
  return { ...draft, edits: [...draft.edits.filter((edit) => !isSamePair(edit, beat)), beat] };
}

/** Splits "🔥 fire" or "fire🔥" into its name and its emoji. An emoji alone is a name. */
function readWeapon(entry: string): [name: string, emoji: string | undefined] {
  const emoji = Array.from(new Intl.Segmenter().segment(entry), ({ segment }) => segment).find(
    (it) => PICTURE.test(it),
  );
  const name = entry.replace(emoji ?? "", "").trim();
  return name ? [name, emoji] : [entry, undefined];
}

/** Pairs start out balanced; an even number borrows a weapon, and drops its pairs. */
function startingPairs(names: readonly string[]): readonly Beat[] {
  const borrowed = ",";
  const { beats } = balancedRules(names.length % 2 === 0 ? [...names, borrowed] : names);
  return beats.filter(([winner, , loser]) => winner !== borrowed && loser !== borrowed);
}

/** A draft's pairs, and its rules or else what is wrong with it. */
export function readDraft({ line, edits }: RulesDraft): {
  pairs: readonly Beat[];
  rules?: Rules;
  problem?: string;
} {
  const entries = line
    .split(/[,;，、]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(readWeapon);
  let pairs: readonly Beat[] = [];
  if (entries.length < 2 || entries.length > MAX_WEAPONS) {
    return { pairs, problem: `Name from 2 to ${MAX_WEAPONS} weapons, with commas between them` };
  }
  try {
    const weapons = entries.map(([name]) => name);
    pairs = startingPairs(weapons).map(
      (pair) => edits.find((edit) => isSamePair(edit, pair)) ?? pair,
    );
    const beats = pairs.map(
      ([winner, verb, loser]) => [winner, verb.trim() || "beats", loser] as const,
    );
    const emoji = Object.fromEntries(entries.filter(([, symbol]) => symbol));
    return { pairs, rules: defineRules({ weapons, beats, emoji }) };
  } catch (error) {
    return { pairs, problem: messageOf(error) };
  }
}

export function draftOf({ weapons, beats, emoji }: Rules): RulesDraft {
  const entries = weapons.map((name) =>
    Object.hasOwn(emoji, name) ? `${emoji[name] ?? ""} ${name}` : name,
  );
  return { line: entries.join(", "), edits: beats };
}
