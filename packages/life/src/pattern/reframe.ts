/* eslint-disable @typescript-eslint/no-non-null-assertion -- ids index their own tables */
import { TreeBuilder } from "./builder.ts";
import { Records } from "./records.ts";
import { LEAF_LEVEL, LEAF_SIZE, NODE_SIZE, type Tree } from "./tree.ts";

/** The root that a tree is to have: a square that holds all its cells, no smaller than its own. */
type Frame = Pick<Tree, "level" | "left" | "top">;

/**
 * The same cells, cut into squares along other lines. Each new square overlaps a block of four old
 * ones, and always at the same offset for its level, so each distinct block is worked out once.
 * `onBlock` is told how many have been, and may throw.
 */
export function reframe(tree: Tree, frame: Frame, onBlock: (count: number) => void): Tree {
  const [dx, dy] = [frame.left - tree.left, frame.top - tree.top];
  const digitsOf = (offset: bigint) =>
    Array.from({ length: frame.level }, (_, digit) => Number((offset >> BigInt(digit)) & 1n));
  const [across, down] = [digitsOf(dx), digitsOf(dy)];
  const [shiftX, shiftY] = [Number(dx & 15n), Number(dy & 15n)];
  const builder = new TreeBuilder(tree.planes);
  const blocks = new Records(NODE_SIZE);
  const key = new Int32Array(NODE_SIZE);
  const results = [0];

  const cutLeaf = (block: number[]): number => {
    for (let at = 0; at < builder.rows.length; at++) {
      const y = (at % LEAF_SIZE) + shiftY;
      const inLeaf = at - (at % LEAF_SIZE) + (y % LEAF_SIZE);
      const west = y < LEAF_SIZE ? 0 : 2;
      const westBits = tree.leaves[block[west]! * builder.rows.length + inLeaf]!;
      const eastBits = tree.leaves[block[west + 1]! * builder.rows.length + inLeaf]!;
      builder.rows[at] = (westBits | (eastBits << LEAF_SIZE)) >>> shiftX;
    }
    return builder.leaf();
  };

  const cutNode = (block: number[], level: number): number => {
    const grandchild = (x: number, y: number): number => {
      const id = block[(y & 2) + (x >> 1)]!;
      const corner = (y & 1) * 2 + (x & 1);
      // Above its own level, the old root stands in the top left corner of empty squares.
      if (level > tree.level) return corner === 0 ? id : 0;
      return tree.nodes[id * NODE_SIZE + corner]!;
    };
    const part = (x: number, y: number) =>
      cut(
        [grandchild(x, y), grandchild(x + 1, y), grandchild(x, y + 1), grandchild(x + 1, y + 1)],
        level - 1,
      );
    const [x, y] = [across[level - 1]!, down[level - 1]!];
    return builder.node(level, part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1));
  };

  const cut = (block: number[], level: number): number => {
    if (!block.some(Boolean)) return 0;
    key.set(block);
    key[4] = level;
    const id = blocks.intern(key);
    if (id === results.length) {
      onBlock(results.push(0));
      results[id] = level === LEAF_LEVEL ? cutLeaf(block) : cutNode(block, level);
    }
    return results[id]!;
  };

  const block = [0, 0, 0, 0];
  block[(dx < 0n ? 1 : 0) + (dy < 0n ? 2 : 0)] = tree.root;
  return builder.tree(cut(block, frame.level), frame.level, frame.left, frame.top);
}
