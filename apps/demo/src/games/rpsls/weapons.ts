import { classic, rpsls, type Rules } from "@parlour/rpsls";
import {
  isObject,
  itemsOf,
  open,
  parseJson,
  setSetting,
  type Codec,
} from "../../shared/storage/index.ts";
import { duelCodec } from "./duel.ts";
import { draftOf, readDraft, type Beat, type RulesDraft } from "./rules-draft.ts";

const VERSION = 1;

/** The setting that says which weapons the next match has. */
export const RULE_SET = "rpsls-rules";

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === "string");
const isBeat = (value: unknown): value is Beat => isWords(value) && value.length === 3;

/** A set of one's own, kept as it was typed, even while it is not yet playable. */
export const weaponsCodec: Codec<RulesDraft> = {
  kind: "rpsls-weapons",
  isShared: true,
  serialize: ({ line, names, edits }) => JSON.stringify({ version: VERSION, line, names, edits }),
  deserialize(text) {
    const stored = parseJson(text);
    const { version, line, names, edits } = isObject(stored) ? stored : {};
    if (typeof version === "number" && version > VERSION) {
      throw new Error("It was saved by a newer version of Parlour");
    }
    const hasEdits = Array.isArray(edits) && edits.every(isBeat);
    if (typeof line === "string" && isWords(names) && hasEdits) return { line, names, edits };
    throw new Error("A set of weapons is damaged");
  },
  describe: ({ line }) => line.trim() || "No weapons yet",
};

/** Brings up the set-up screen, with the open set of weapons. */
export function showWeapons(): void {
  open(duelCodec.kind, "");
  setSetting(RULE_SET, "own");
}

/** Offers a match's weapons for the next one. Those from a link join the library. */
export function offerAgain(rules: Rules, start: (draft: RulesDraft) => void): void {
  const name = rules === rpsls ? "rpsls" : rules === classic ? "classic" : "own";
  setSetting(RULE_SET, name);
  if (name !== "own") return;
  const text = JSON.stringify(rules);
  const known = itemsOf(weaponsCodec).find(
    ({ value }) => JSON.stringify(readDraft(value).rules) === text,
  );
  if (known) open(weaponsCodec.kind, known.key);
  else start(draftOf(rules));
}
