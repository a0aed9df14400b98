// Builds a pattern's quadtree, laid out as src/pattern/tree.ts says, in a memory that is used once.
// Nothing is freed, so whatever is allocated is all zeros.

const NODE_BYTES: u32 = 20;
const PAGE_BITS: u32 = 16;

let end: u32 = 0;
let leafBytes: u32 = 0;
let leaves: u32 = 0;
let nodes: u32 = 0;
let leafCount: u32 = 1;
let nodeCount: u32 = 1;
let slots: u32 = 0;
let slotMask: u32 = 0;

/** Starts allocating after the text and the zero that ends it. */
export function startAfter(textLength: u32): void {
  end = (textLength + 16) & ~15;
}

export function allocate(bytes: u32): u32 {
  const start = end;
  end += (bytes + 15) & ~15;
  const pages = <i32>(end >> PAGE_BITS) + 1 - memory.size();
  if (pages > 0 && memory.grow(pages + 16) < 0) unreachable();
  return start;
}

/** Makes room for this many leaves and nodes. */
export function startTree(planes: u32, maxLeaves: u32, maxNodes: u32): void {
  leafBytes = planes * 32;
  leaves = allocate((maxLeaves + 2) * leafBytes);
  nodes = allocate((maxNodes + 2) * NODE_BYTES);
  slotMask = u32.MAX_VALUE >> (clz(max(maxLeaves, maxNodes) + 1) - 1);
  slots = allocate((slotMask + 1) * 8);
}

/** Where the rows of the next leaf go, before `addLeaf`. */
export function nextLeaf(): u32 {
  return leaves + leafCount * leafBytes;
}

export function addLeaf(): u32 {
  const id = intern(leaves, leafBytes, leafCount, slots);
  if (id === leafCount) leafCount++;
  return id;
}

export function addNode(level: u32, nw: u32, ne: u32, sw: u32, se: u32): u32 {
  if ((nw | ne | sw | se) === 0) return 0;
  const record = nodes + nodeCount * NODE_BYTES;
  store<u32>(record, nw);
  store<u32>(record, ne, 4);
  store<u32>(record, sw, 8);
  store<u32>(record, se, 12);
  store<u32>(record, level, 16);
  const id = intern(nodes, NODE_BYTES, nodeCount, slots + 4);
  if (id === nodeCount) nodeCount++;
  return id;
}

/** The number of the first record that equals record `next`. Slots lie 8 bytes apart. */
function intern(records: u32, size: u32, next: u32, table: u32): u32 {
  const record = records + next * size;
  let hash: u32 = 0;
  let any: u32 = 0;
  for (let at: u32 = 0; at < size; at += 4) {
    any |= load<u32>(record + at);
    hash = (hash ^ load<u32>(record + at)) * 0x9e3779b1;
    hash ^= hash >> 15;
  }
  if (any === 0) return 0;
  let id: u32;
  let same: u32;
  do {
    const slot = table + (hash++ & slotMask) * 8;
    if (load<u32>(slot) === 0) store<u32>(slot, next);
    id = load<u32>(slot);
    same = 0;
    while (same < size && load<u32>(records + id * size + same) === load<u32>(record + same)) {
      same += 4;
    }
  } while (same < size);
  return id;
}

/** Writes down where the leaves and the nodes start and end, then the arguments, and says where. */
export function finishTree(root: u32, level: u32, stop: u32): u32 {
  if (root === 0) unreachable();
  const result = allocate(28);
  store<u32>(result, leaves);
  store<u32>(result, nextLeaf(), 4);
  store<u32>(result, nodes, 8);
  store<u32>(result, nodes + nodeCount * NODE_BYTES, 12);
  store<u32>(result, root, 16);
  store<u32>(result, level, 20);
  store<u32>(result, stop, 24);
  return result;
}
