import { LifeError } from "../error.ts";
import { parseRule, type Rule } from "../rule/rule.ts";
import { mapStates } from "./map.ts";
import { boundsOf, type Bounds } from "./measure.ts";
import { createPattern, treeOf, type Pattern } from "./pattern.ts";
import { planesFor, type Tree } from "./tree.ts";

/**
 * The same cells under another rule. Dying cells in states that the new rule lacks become dead.
 * Cells that lie outside the new rule's grid are all moved to its middle.
 *
 * @throws `INVALID_RULE`, `UNSUPPORTED_RULE`, or `INVALID_PATTERN` if the grid is too small.
 */
export function withRule(pattern: Pattern, rule: string): Pattern {
  const tree = treeOf(pattern);
  const next = parseRule(rule);
  const same = parseRule(pattern.rule).states === next.states;
  const { name, author, comments, generation } = pattern;
  const cells = moveIntoGrid(same ? tree : withStates(tree, next.states), next);
  return createPattern(cells, { rule: next.text, name, author, comments, generation });
}

/** A tree in the planes that `states` states need, without the cells in any higher state. */
export function withStates(tree: Tree, states: number): Tree {
  return mapStates(tree, planesFor(states), (state) => (state < states ? state : 0));
}

/** A tree moved right and down. */
export function moved(tree: Tree, dx: bigint, dy: bigint): Tree {
  return { ...tree, left: tree.left + dx, top: tree.top + dy };
}

/** Whether a rectangle lies within the grid that a rule names, if it names one. */
export function liesInGrid(box: Bounds | undefined, { bounds: grid }: Rule): boolean {
  const within = (start: bigint, size: bigint, side: bigint) =>
    side === 0n || (start >= -(side / 2n) && start + size <= side - side / 2n);
  if (!box || !grid) return true;
  return (
    within(box.x, box.width, BigInt(grid.width)) && within(box.y, box.height, BigInt(grid.height))
  );
}

/** The error for cells that a caller would put outside their rule's grid. */
export function offGrid({ x, y, width, height }: Bounds, rule: Rule): LifeError {
  const corner = `(${-((rule.bounds?.width ?? 0) >> 1)}, ${-((rule.bounds?.height ?? 0) >> 1)})`;
  return new LifeError(
    "INVALID_ARGUMENT",
    `${width} × ${height} cells at (${x}, ${y}) do not fit the grid of ${rule.text}, whose top left cell is ${corner}: use the rule ${rule.base} for no edges`,
  );
}

/** A tree as it is if it lies within its rule's grid, and otherwise in the grid's middle. */
export function moveIntoGrid(tree: Tree, rule: Rule): Tree {
  const box = rule.bounds && boundsOf(tree);
  if (!box || liesInGrid(box, rule)) return tree;
  const centred = { ...box, x: -(box.width / 2n), y: -(box.height / 2n) };
  if (liesInGrid(centred, rule)) return moved(tree, centred.x - box.x, centred.y - box.y);
  throw new LifeError(
    "INVALID_PATTERN",
    `The pattern is ${box.width} × ${box.height} cells, too large for the grid of ${rule.text}: give a rule with a larger grid, or ${rule.base} for no edges`,
  );
}
