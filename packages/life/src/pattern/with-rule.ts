/* eslint-disable @typescript-eslint/no-non-null-assertion -- ids index their own tables */
import { LifeError } from "../error.ts";
import { parseRule, type Rule } from "../rule/rule.ts";
import { TreeBuilder } from "./builder.ts";
import { boundsOf, type Bounds } from "./measure.ts";
import { createPattern, treeOf, type Pattern } from "./pattern.ts";
import { LEAF_LEVEL, LEAF_SIZE, NODE_SIZE, planesFor, stateAt, type Tree } from "./tree.ts";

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
  const builder = new TreeBuilder(planesFor(states));
  const leaves = Int32Array.from(
    { length: tree.leaves.length / tree.planes / LEAF_SIZE },
    (_, id) => {
      builder.rows.fill(0);
      for (let cell = 0; cell < LEAF_SIZE ** 2; cell++) {
        const [x, y] = [cell % LEAF_SIZE, cell >> LEAF_LEVEL];
        const state = stateAt(tree, id, x, y);
        for (let plane = 0; state < states && state >> plane; plane++) {
          builder.rows[plane * LEAF_SIZE + y]! |= ((state >> plane) & 1) << x;
        }
      }
      return builder.leaf();
    },
  );
  const nodes = new Int32Array(tree.nodes.length / NODE_SIZE);
  for (let id = 1; id < nodes.length; id++) {
    const field = (index: number) => tree.nodes[id * NODE_SIZE + index]!;
    const child = (corner: number) => (field(4) > LEAF_LEVEL + 1 ? nodes : leaves)[field(corner)]!;
    nodes[id] = builder.node(field(4), child(0), child(1), child(2), child(3));
  }
  return builder.finish(nodes[tree.root]!, tree.level, tree.left, tree.top);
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
