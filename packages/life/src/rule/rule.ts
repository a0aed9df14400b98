import { formatBounds, parseBounds, type Bounds } from "./bounds.ts";
import { parseConditions } from "./conditions.ts";
import { CENTRE } from "./hensel.ts";
import { ruleNamed } from "./names.ts";
import { invalidRule, unsupportedRule } from "./refusal.ts";

/** A checked rule. Every family is the same value, read by the same mechanism. */
export interface Rule {
  /** The rule as Golly writes it, bounds included: `B3/S23:T30,20`, `345/2/4`. */
  readonly text: string;
  /** `text` without the bounds. */
  readonly base: string;
  /**
   * 2, or more under Generations. State 0 is dead and 1 alive. A live cell that does not survive
   * passes through the states from 2 up, in which it is no neighbour and cannot be born.
   */
  readonly states: number;
  /**
   * 1 where a cell is alive next, for each of the 512 neighbourhoods of live cells. The cell at
   * (dx, dy) is bit 3 × (dy + 1) + (dx + 1). Under B0 these are the true cells: `table[0]` is 1.
   */
  readonly table: Uint8Array;
  readonly bounds: Bounds | undefined;
  /** Whether it was written `LifeHistory`, whose files have odd states for live cells. */
  readonly history: boolean;
}

const MAX_STATES = 256;
const MAX_RULE_LENGTH = 1000;
const HINT = "write one such as B3/S23, B2-a/S12 or 345/2/4";

/** A list of counts, each with its letters. B and S are none of Hensel's letters. */
const COUNTS = "(\\d[-aceijknqrtwyz]*)*";
const BIRTH = `(?<birth>${COUNTS})`;
const SURVIVAL = `(?<survival>${COUNTS})`;
const STATES = "((/[cg]?|g)(?<states>\\d+))?";

const SPELLINGS = [
  `^b${BIRTH}(/?s${SURVIVAL})?${STATES}$`,
  `^s${SURVIVAL}(/?b${BIRTH})?${STATES}$`,
  `^g(?<leadingStates>\\d+)/?b${BIRTH}/?s${SURVIVAL}${STATES}$`,
  `^${SURVIVAL}/b?${BIRTH}${STATES}$`,
  `^${BIRTH}/s${SURVIVAL}${STATES}$`,
];

const OTHER_FAMILIES: [RegExp, string][] = [
  [/^r\d+,/, "Larger than Life"],
  [/^w\d+$/, "one-dimensional"],
  [/^map.{6}/, "a MAP rule"],
  [/^[bs]?[\d/].*h$/, "hexagonal"],
  [/^[bs]?[\d/].*v$/, "von Neumann neighbourhood"],
  [/^[bs]?[\d/].*l[a-z]?$/, "triangular"],
  [/^(?![bs][\d/])[a-z][\w+.'-]*$|^(\d+,){4}/, "a rule table, or an unknown name"],
];

let latest: { text: string; rule: Rule } | undefined;

/** Reads a rule string or a rule's name. It throws `INVALID_RULE` or `UNSUPPORTED_RULE`. */
export function parseRule(text: unknown): Rule {
  if (typeof text !== "string" || text.length > MAX_RULE_LENGTH) throw invalidRule(text, HINT);
  // Many boards made in a row share one table.
  if (latest?.text !== text) latest = { text, rule: readRule(text.trim()) };
  return latest.rule;
}

function readRule(text: string): Rule {
  const [name = "", ...suffixes] = text.toLowerCase().replace(/\s/g, "").split(":");
  const parts = splitRule((ruleNamed(name) ?? name).toLowerCase().replaceAll("_", "/"));
  if (!parts) {
    const family = OTHER_FAMILIES.find(([form]) => form.test(name));
    throw family ? unsupportedRule(text, family[1]) : invalidRule(text, HINT);
  }
  const birth = parseConditions(parts.birth ?? "", text);
  const survival = parseConditions(parts.survival ?? "", text);
  const states = Number(parts.states ?? parts.leadingStates ?? 2);
  if (states < 2 || states > MAX_STATES) {
    throw invalidRule(text, `a Generations rule has 2 to ${MAX_STATES} states`);
  }
  const table = new Uint8Array(512);
  for (const cells of birth.neighbourhoods) table[cells] = 1;
  for (const cells of survival.neighbourhoods) table[cells | CENTRE] = 1;
  if (states > 2 && table[0]) throw unsupportedRule(text, "Generations with B0");

  const bounds = suffixes.length > 0 ? parseBounds(suffixes.join(":"), text) : undefined;
  const base =
    states > 2 ? `${survival.text}/${birth.text}/${states}` : `B${birth.text}/S${survival.text}`;
  return {
    text: bounds ? base + formatBounds(bounds) : base,
    base,
    states,
    table,
    bounds,
    history: name.endsWith("history"),
  };
}

/** The named parts of the first spelling that fits. */
function splitRule(name: string): Partial<Record<string, string>> | undefined {
  for (const spelling of SPELLINGS) {
    const match = new RegExp(spelling).exec(name);
    if (match) return match.groups;
  }
  return undefined;
}
