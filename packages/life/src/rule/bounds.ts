import { LifeError } from "../error.ts";
import { invalidRule, unsupportedRule } from "./refusal.ts";

/** What lies beyond a board's edge: its opposite edge, or cells that are always dead. */
export type Edges = "wrap" | "dead";

/** The grid that a rule's `:T` or `:P` names. One of the sizes may be 0: unbounded that way. */
export interface Bounds {
  readonly edges: Edges;
  readonly width: number;
  readonly height: number;
}

const MAX_SIDE = 2_000_000_000;

const OTHER_SURFACES: Record<string, string> = {
  k: "a Klein bottle",
  c: "a cross-surface",
  s: "a sphere",
};

/** A surface's letter, then one or two sizes. Each may have a twist (`*`) and a shift (`+1`). */
const SUFFIX =
  /^(?<surface>[tpkcs])(?<across>\d*)\*?(?<shiftAcross>[+-]\d+)?(?:,(?<down>\d*)\*?(?<shiftDown>[+-]\d+)?)?$/;

/** Reads what follows the colon of `rule`, in lower case and without spaces. */
export function parseBounds(suffix: string, rule: string): Bounds | undefined {
  const parts = SUFFIX.exec(suffix)?.groups;
  const { surface = "", across, shiftAcross, down, shiftDown } = parts ?? {};
  const other = OTHER_SURFACES[surface];
  if (other) throw unsupportedRule(rule, other);
  const isShifted = Number(shiftAcross ?? 0) !== 0 || Number(shiftDown ?? 0) !== 0;
  const canShift = surface === "t" && across !== "";
  if (!parts || suffix.includes("*") || (isShifted && !canShift)) {
    throw invalidRule(rule, "write bounds as :T30,20 for a torus or :P30,20 for dead edges");
  }
  if (isShifted) throw unsupportedRule(rule, "a shifted torus");
  const width = Number(across);
  const height = down ? Number(down) : width;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new LifeError("LIMIT_EXCEEDED", `A side of a rule's grid is at most ${MAX_SIDE}`);
  }
  if (width + height === 0) return undefined;
  return { edges: surface === "t" ? "wrap" : "dead", width, height };
}

/** The suffix that names a grid, such as `:T30,20`. */
export function formatBounds({ edges, width, height }: Bounds): string {
  return `:${edges === "wrap" ? "T" : "P"}${width},${height}`;
}
