import { describeRule, type Bounds, type Universe } from "@parlour/life";

const ONE_CELL = { x: 0n, y: 0n, width: 1n, height: 1n };

/** What there is to see: the grid where it is bounded, and the cells where it is not. */
export function areaOf(universe: Universe): Bounds {
  const { x = 0, y = 0, width = 0, height = 0 } = describeRule(universe).grid ?? {};
  const cells = (width && height ? undefined : universe.bounds) ?? ONE_CELL;
  return {
    ...cells,
    ...(width ? { x: BigInt(x), width: BigInt(width) } : {}),
    ...(height ? { y: BigInt(y), height: BigInt(height) } : {}),
  };
}
