import {
  describeRule,
  type Bounds,
  type Pattern,
  type RuleDescription,
  type Universe,
} from "@parlour/life";
import type { Cell, Window } from "../board/camera.ts";

type Grid = Pick<NonNullable<RuleDescription["grid"]>, "width" | "height" | "edges">;

const MIN_TORUS: Grid = { width: 96, height: 60, edges: "wrap" };
const MAX_SIDE = 8192;

/** A rule on a grid, or with none on the unbounded plane. */
export function ruleOn(rule: string, grid: Grid | undefined): string {
  if (!grid) return rule;
  return `${rule}:${grid.edges === "wrap" ? "T" : "P"}${grid.width},${grid.height}`;
}

/** The grid that a game began on if the cells still fit it, or else a torus with room to spare. */
export function gridToHold(start: Pattern, cells: Bounds | undefined): Grid {
  const own = describeRule(start.rule).grid;
  const longest = (side: "width" | "height") =>
    Math.max(Number(cells?.[side] ?? 0), Number(start.bounds?.[side] ?? 0));
  const [width, height] = [longest("width"), longest("height")];
  if (own && width <= (own.width || width) && height <= (own.height || height)) return own;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Error(
      `These cells spread too far for a wrapping board, which is at most ${MAX_SIDE.toLocaleString("en")} cells across`,
    );
  }
  const roomy = (side: number, min: number) =>
    Math.min(MAX_SIDE, Math.max(min, Math.ceil(side * 1.5)));
  return {
    width: roomy(width, MIN_TORUS.width),
    height: roomy(height, MIN_TORUS.height),
    edges: "wrap",
  };
}

/** Whether a cell lies on a grid. A side of 0 has no end. */
export function isOnGrid([x, y]: Cell, grid: RuleDescription["grid"]): boolean {
  const within = (at: bigint, start: number, side: number) =>
    side === 0 || (at >= start && at < start + side);
  return !grid || (within(x, grid.x, grid.width) && within(y, grid.y, grid.height));
}

/** A window without the dots that lie off a grid, which would cost as much to draw as the rest. */
export function clipped(window: Window, grid: RuleDescription["grid"]): Window {
  if (!grid) return window;
  const shift = BigInt(window.level);
  const clip = (edge: bigint, dots: number, start: number, side: number) => {
    const dotOf = (cell: number) => Number((BigInt(cell) - edge) >> shift);
    const first = Math.max(0, dotOf(start));
    const end = Math.min(dots, dotOf(start + side - 1) + 1);
    if (side === 0 || end <= first) return [edge, dots] as const;
    return [edge + (BigInt(first) << shift), end - first] as const;
  };
  const [x, width] = clip(window.x, window.width, grid.x, grid.width);
  const [y, height] = clip(window.y, window.height, grid.y, grid.height);
  return { x, y, width, height, level: window.level };
}

/** What there is to see of a universe: its grid, or with no such edges, its cells. */
export function areaOf(universe: Universe, grid: RuleDescription["grid"]): Bounds {
  if (!grid?.width || !grid.height)
    return universe.bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n };
  const { x, y, width, height } = grid;
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}
