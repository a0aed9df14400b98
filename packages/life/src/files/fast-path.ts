/**
 * Hands the cells of a large file to WebAssembly. Files are mostly read by a process that has just
 * started, where JavaScript would spend ten times as long being compiled as WebAssembly takes. The
 * kernel reads only tidy text; for all else, and where it cannot run, the answer is `undefined`.
 */
import { planesFor, type Tree } from "../pattern/tree.ts";
import { filesTemplate } from "../wasm/files.generated.ts";
import { compileModule, createMemory, PAGE_BYTES, type Instantiate } from "../wasm/module.ts";
import { maxNodes, maxSquares } from "./limits.ts";

// Every platform has it, but only the DOM's and Node's typings declare it.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): unknown };

/** What `assembly/files.ts` exports. Each returns the address of its result. */
interface Kernel {
  readRuns(length: number, planes: number, states: number, maxSquares: number): number;
  readNodes(length: number, maxLines: number): number;
}

/** A shorter text is not worth a memory of its own. */
export const MIN_FAST_LENGTH = 4096;
const MAX_PAGES = 16384;

let compiled: { instantiate: Instantiate | undefined } | undefined;

/** The cells of RLE's runs, which start `text`, and where in it they stop. */
export function readRunsFast(text: string, states: number) {
  const planes = planesFor(states);
  const most = maxSquares(text.length, planes);
  return run(text, planes, (kernel) => kernel.readRuns(text.length, planes, states, most));
}

/** The tree of a two-state macrocell file's nodes, with its top left at (0, 0). */
export function readNodesFast(text: string): Tree | undefined {
  return run(text, 1, (kernel) => kernel.readNodes(text.length, maxNodes(1)))?.tree;
}

function run(text: string, planes: number, read: (kernel: Kernel) => number) {
  if (text.length < MIN_FAST_LENGTH) return undefined;
  const { instantiate } = (compiled ??= { instantiate: compileModule(filesTemplate, []) });
  const memory = instantiate && createMemory(Math.ceil(text.length / PAGE_BYTES) + 1, MAX_PAGES);
  if (!memory) return undefined;
  // A character beyond ASCII takes more than one byte, but the kernel gets no further than the first.
  new TextEncoder().encodeInto(text, new Uint8Array(memory.buffer, 0, text.length));
  let address;
  try {
    address = read(instantiate(memory) as Kernel);
  } catch {
    return undefined;
  }
  const { buffer } = memory;
  const [leavesStart, leavesEnd, nodesStart, nodesEnd, root = 0, level = 0, stop = 0] =
    new Int32Array(buffer, address, 7);
  const leaves = new Uint16Array(buffer.slice(leavesStart, leavesEnd));
  const nodes = new Int32Array(buffer.slice(nodesStart, nodesEnd));
  const tree: Tree = { planes, leaves, nodes, root, level, left: 0n, top: 0n };
  return { tree, stop };
}
