import { isRecord, show } from "@parlour/kit";
import { LifeError } from "../error.ts";
import { boundsOf, populationOf, type Bounds } from "./measure.ts";
import { stretchesOf } from "./rows.ts";
import { occupiedRow, type Tree } from "./tree.ts";

/**
 * Cells with their rule. A pattern never changes, and holds repeated parts once, so one of 10^20
 * cells can be read, run and written without being listed.
 */
export interface Pattern {
  /** The rule in its canonical spelling, with any bounds: `"B3/S23"`, `"B36/S23:T30,20"`. */
  readonly rule: string;
  /** The name that its file gave it. */
  readonly name: string | undefined;
  /** Who its file says found it. */
  readonly author: string | undefined;
  /** Its file's comments, a line each. */
  readonly comments: readonly string[];
  /** The generation that the cells are at: 0 unless a file or a run says otherwise. */
  readonly generation: bigint;
  /** How many cells are not dead. */
  readonly population: bigint;
  /** The smallest rectangle around the cells, or `undefined` if there are none. */
  readonly bounds: Bounds | undefined;
  /** The `[x, y]` of every cell that is not dead, row by row, found as they are asked for. */
  cells(): IterableIterator<[x: number, y: number]>;
}

/** All that a pattern says beside its cells. The rule is in its canonical spelling. */
export interface PatternDetails {
  readonly rule: string;
  readonly name?: string | undefined;
  readonly author?: string | undefined;
  readonly comments?: readonly string[];
  readonly generation?: bigint;
}

/**
 * Where a pattern keeps its tree. A program may load this package twice, as CommonJS and as ESM, and
 * a registered symbol is the same in both. Raise its number whenever `Tree` changes its meaning.
 */
const TREE = /* @__PURE__ */ Symbol.for("@parlour/life/tree/1");

/** Makes a pattern. The tree has the planes that the rule's states need. */
export function createPattern(tree: Tree, details: PatternDetails): Pattern {
  const { rule, name, author, comments = [], generation = 0n } = details;
  let population: bigint | undefined;
  let bounds: Bounds | undefined;
  const pattern: Pattern = {
    rule,
    name,
    author,
    comments: Object.freeze([...comments]),
    generation,
    get population() {
      return (population ??= populationOf(tree));
    },
    get bounds() {
      return (bounds ??= boundsOf(tree));
    },
    *cells(): IterableIterator<[number, number]> {
      for (const { x, y, leaf, row } of stretchesOf(tree)) {
        for (let bits = occupiedRow(tree, leaf, row); bits !== 0; bits &= bits - 1) {
          yield [x + 31 - Math.clz32(bits & -bits), y];
        }
      }
    },
  };
  // It is not enumerable, so that a copy, whose rule may no longer suit the tree, does not get it.
  return Object.freeze(Object.defineProperty(pattern, TREE, { value: tree }));
}

/** Refuses anything that is not a pattern. */
export function checkPattern(value: unknown): Pattern {
  if (isRecord(value) && Object.hasOwn(value, TREE)) return value as unknown as Pattern;
  const isAlike = isRecord(value) && "rule" in value && "population" in value;
  const message = isAlike
    ? 'This is a copy of a pattern, or one from another version of @parlour/life, so its cells cannot be read: write the original with formatPattern(pattern, "macrocell"), and read that with parsePattern'
    : `Expected a pattern, such as parsePattern gives, not ${show(value)}`;
  throw new LifeError("INVALID_ARGUMENT", message);
}

/** The cells inside a caller's pattern. Refuses anything that is not a pattern. */
export function treeOf(pattern: unknown): Tree {
  return (checkPattern(pattern) as Pattern & { [TREE]: Tree })[TREE];
}
