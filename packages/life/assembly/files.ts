// Reads the cells of large, tidy RLE and macrocell files, whose text starts at address 0 and ends with
// a zero. It traps at anything unusual or wrong, and src/files/ then reads the file and explains.

import { addLeaf, addNode, allocate, finishTree, nextLeaf, startAfter, startTree } from "./tree";

/** Runs are drawn in a square of this level. */
const TOP_LEVEL: u32 = 24;
const SIDE: u32 = 1 << TOP_LEVEL;
/** Above this level a tree's margins must be cut away, or its cells could not be listed. */
const MAX_LEVEL: u32 = 48;

const LINE_FEED: u32 = 10;
const RETURN: u32 = 13;

let squareBytes: u32 = 0;
let squareCount: u32 = 0;
let branchCount: u32 = 1;

/**
 * Reads RLE up to its `!`. Runs go into squares that hang in a plain quadtree of branches, each four
 * addresses; equal parts are merged at the end.
 */
export function readRuns(length: u32, planes: u32, states: u32, maxSquares: u32): u32 {
  startAfter(length);
  squareBytes = planes * 32;
  // The latest square of each column. It is in these 16 rows if it was allocated after `bandStart`.
  const latest = allocate((SIDE >> 4) * 4);
  let root = allocate(16);
  let bandStart = root;
  let x: u32 = 0;
  let y: u32 = 0;
  let count: u32 = 0;
  let at: u32 = 0;
  for (; at < length; at++) {
    const code: u32 = load<u8>(at);
    if (code - 48 < 10) {
      count = count * 10 + code - 48;
      if (count === 0 || count > SIDE) unreachable();
      continue;
    }
    if (code === LINE_FEED || code === RETURN || (code === 32 && count === 0)) continue;
    if (code === 33 /* ! */) break;
    const run = max<u32>(count, 1);
    count = 0;
    if (code === 36 /* $ */) {
      if ((y & 15) + run > 15) bandStart = allocate(0);
      x = 0;
      y += run;
      if (y >= SIDE) unreachable();
      continue;
    }
    const end = x + run;
    if (end > SIDE) unreachable();
    if (code !== 98 /* b */ && code !== 46 /* . */) {
      const state: u32 = code === 111 /* o */ ? 1 : code - 64;
      if (state - 1 >= min<u32>(states - 1, 24)) unreachable();
      while (x < end) {
        const entry = latest + (x >> 4) * 4;
        if (load<u32>(entry) < bandStart) {
          if (++squareCount >= maxSquares) unreachable();
          store<u32>(entry, hangSquare(root, x, y));
        }
        const next = min(end, (x | 15) + 1);
        const bits = ((1 << (next - x)) - 1) << (x & 15);
        let row = load<u32>(entry) + (y & 15) * 2;
        for (let rest = state; rest !== 0; rest >>= 1, row += 32) {
          if (rest & 1) store<u16>(row, (<u32>load<u16>(row)) | bits);
        }
        x = next;
      }
    }
    x = end;
  }
  if (count !== 0 || squareCount === 0) unreachable();

  let level = TOP_LEVEL;
  for (
    ;
    level > 5 && (load<u32>(root, 4) | load<u32>(root, 8) | load<u32>(root, 12)) === 0;
    level--
  ) {
    root = load<u32>(root);
  }
  startTree(planes, squareCount, branchCount);
  return finishTree(merge(root, level), level, at);
}

function hangSquare(branch: u32, x: u32, y: u32): u32 {
  for (let level = TOP_LEVEL - 1; level >= 4; level--) {
    const child = branch + (((y >> level) & 1) * 2 + ((x >> level) & 1)) * 4;
    if (load<u32>(child) === 0) {
      store<u32>(child, allocate(level === 4 ? squareBytes : 16));
      if (level > 4) branchCount++;
    }
    branch = load<u32>(child);
  }
  return branch;
}

function merge(branch: u32, level: u32): u32 {
  if (branch === 0) return 0;
  if (level === 4) {
    memory.copy(nextLeaf(), branch, squareBytes);
    return addLeaf();
  }
  const nw = merge(load<u32>(branch), level - 1);
  const ne = merge(load<u32>(branch, 4), level - 1);
  const sw = merge(load<u32>(branch, 8), level - 1);
  return addNode(level, nw, ne, sw, merge(load<u32>(branch, 12), level - 1));
}

let cursor: u32 = 0;

/** Reads two-state macrocell. Each line gets 16 bytes: eight rows or a number, then its level. */
export function readNodes(length: u32, maxLines: u32): u32 {
  startAfter(length);
  // No line is shorter than two bytes, and none with children shorter than ten.
  const lines = allocate((min<u32>(length / 2 + 1, maxLines) + 1) * 16);
  startTree(1, length / 10 + 1, length / 10 + 1);
  let count: u32 = 0;
  while (cursor < length) {
    const code = load<u8>(cursor);
    if (code === LINE_FEED || code === RETURN) {
      cursor++;
      continue;
    }
    if (++count > maxLines) unreachable();
    const line = lines + count * 16;
    store<u32>(line, code < 48 ? readPicture(line + 8) : readNode(lines, line));
    const next = load<u8>(cursor);
    if (next !== LINE_FEED && next !== RETURN && cursor < length) unreachable();
  }
  const last = lines + count * 16;
  if (load<u32>(last) < 5) unreachable();
  return finishTree(load<u32>(last, 8), load<u32>(last), length);
}

function readPicture(rows: u32): u32 {
  for (let x = 0, y = 0; ; cursor++) {
    const code: u32 = load<u8>(cursor);
    if (code === 36 /* $ */) {
      x = 0;
      y++;
    } else if (code === 42 /* * */ || code === 46 /* . */) {
      if ((x | y) > 7) unreachable();
      if (code === 42) store<u8>(rows + y, (<i32>load<u8>(rows + y)) | (1 << x));
      x++;
    } else break;
  }
  return 3;
}

function readNode(lines: u32, line: u32): u32 {
  const level = readNumber();
  if (level < 4 || level > MAX_LEVEL) unreachable();
  const nw = readChild(lines, line, level);
  const ne = readChild(lines, line, level);
  const sw = readChild(lines, line, level);
  const se = readChild(lines, line, level);
  if (level > 4) {
    const id = addNode(level, load<u32>(nw), load<u32>(ne), load<u32>(sw), load<u32>(se));
    store<u32>(line, id, 8);
    return level;
  }
  for (let y: u32 = 0; y < 8; y++) {
    const row = nextLeaf() + y * 2;
    store<u8>(row, load<u8>(nw + y));
    store<u8>(row, load<u8>(ne + y), 1);
    store<u8>(row, load<u8>(sw + y), 16);
    store<u8>(row, load<u8>(se + y), 17);
  }
  store<u32>(line, addLeaf(), 8);
  return level;
}

/** Where the rows or the number of the next child are. */
function readChild(lines: u32, parent: u32, level: u32): u32 {
  if (load<u8>(cursor++) !== 32) unreachable();
  const child = lines + readNumber() * 16;
  if (child >= parent || (child !== lines && load<u32>(child) !== level - 1)) unreachable();
  return child + 8;
}

function readNumber(): u32 {
  const start = cursor;
  let value: u32 = 0;
  for (; <u32>load<u8>(cursor) - 48 < 10; cursor++) value = value * 10 + load<u8>(cursor) - 48;
  if (cursor === start || cursor - start > 7) unreachable();
  return value;
}
