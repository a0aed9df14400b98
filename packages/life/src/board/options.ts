import { checkInteger, checkOptions, show } from "@parlour/kit";
import { LifeError } from "../error.ts";
import { treeOf, type Pattern } from "../pattern/pattern.ts";
import type { Bounds, Edges } from "../rule/bounds.ts";
import { parseRule } from "../rule/rule.ts";
import type { Backend } from "../wasm/backend.ts";
import { Grid } from "./grid.ts";
import { placePattern } from "./patterns.ts";

/** What kind of board to make. */
export interface BoardOptions {
  /** Cells across, from 1. It can be left out if the rule or the pattern has bounds. */
  readonly width?: number;
  /** Cells down, from 1. It can be left out if the rule or the pattern has bounds. */
  readonly height?: number;
  /** `"wrap"`, unless the rule or the pattern has `:P` bounds. */
  readonly edges?: Edges;
  /** A rule string or a rule's name. By default the pattern's rule, or else `"B3/S23"`. */
  readonly rule?: string;
  /**
   * The cells and the generation to start from. A pattern with bounds keeps its place in its grid,
   * and any other is centred.
   */
  readonly pattern?: Pattern;
  /** By default `"simd"` where it can run, and else `"js"`. */
  readonly backend?: Backend;
}

/** The empty grid that a caller's options describe. `usual` fills in what they and the rule omit. */
export function gridFor(
  options: Partial<Record<keyof BoardOptions, unknown>>,
  usual?: Bounds,
  waits?: boolean,
): Grid {
  const { rule: text = "B3/S23" } = options;
  const rule = parseRule(text);
  const choose = (key: keyof Bounds): unknown => {
    const named = rule.bounds?.[key];
    const { [key]: given = [named, usual?.[key]].find(Boolean) } = options;
    if (!named || given === named) return given;
    const message = `${key} is ${show(given)}, but the rule says ${show(named)}: leave one out`;
    throw new LifeError("INVALID_ARGUMENT", message);
  };
  const [width, height, edges = "wrap"] = [choose("width"), choose("height"), choose("edges")];
  if (edges !== "wrap" && edges !== "dead") {
    throw new LifeError("INVALID_ARGUMENT", `edges must be "wrap" or "dead", not ${show(edges)}`);
  }
  return new Grid({ width, height, edges } as Bounds, rule, options.backend, waits);
}

/** The grid and the generation that a new board starts with. */
export function startOf(options: unknown): [grid: Grid, generation: number] {
  const keys = ["width", "height", "edges", "rule", "pattern", "backend"] as const;
  const given = checkOptions(LifeError, options, keys);
  if (given.pattern === undefined) return [gridFor(given), 0];

  treeOf(given.pattern);
  const pattern = given.pattern as Pattern;
  const generation = Number(pattern.generation);
  checkInteger(LifeError, "generation", generation, 0, Number.MAX_SAFE_INTEGER);
  const { base, bounds: named } = parseRule(pattern.rule);
  const { rule = base } = given;
  const grid = gridFor({ ...given, rule }, named);
  const { x = 0n, y = 0n, width = 0n, height = 0n } = pattern.bounds ?? {};
  const offset = (size: number, namedSize: number | undefined, start: bigint, length: bigint) =>
    BigInt(size >> 1) - (namedSize ? 0n : start + length / 2n);
  placePattern(
    grid,
    pattern,
    offset(grid.layout.width, named?.width, x, width),
    offset(grid.layout.height, named?.height, y, height),
  );
  return [grid, generation];
}
