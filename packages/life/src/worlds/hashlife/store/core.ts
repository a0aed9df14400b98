/** The hot operations on the memory that layout.ts describes. None of them checks for room. */
export interface Core {
  /** The node with these children. */
  join(nw: number, ne: number, sw: number, se: number): number;
  /** The leaf whose rows are at `NEW_LEAF`. */
  leaf(): number;
  /** The centre of a node after the jump in the registers, or `UNKNOWN` if that was interrupted. */
  advance(node: number, level: number): number;
  /** Enters every record in the hash table, which is empty, and takes out the pins. */
  index(): void;
}
