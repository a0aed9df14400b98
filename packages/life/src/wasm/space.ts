import type { Circuit } from "../rule/gates.ts";
import type { Backend } from "./backend.ts";
import {
  compileModule,
  createMemory,
  PAGE_BYTES,
  type Instantiate,
  type Memory,
  type Template,
} from "./module.ts";

/** A memory that can change its size, with the code that works on it. */
export interface Space<Core> {
  readonly backend: Backend;
  /** The memory. The array is replaced by `resize`, and by `enter` on any space. */
  readonly words: Int32Array;
  /** Gives the core, which is good until the next `resize`, or `enter` on another space. */
  enter(): Core;
  /** Keeps the first `kept` words; the rest may hold anything. It is false if the platform refuses. */
  resize(length: number, kept: number): boolean;
}

/** A space in a plain array, which is its own core. */
export class ArraySpace {
  readonly backend = "js";
  words: Int32Array = new Int32Array(0);

  enter(): this {
    return this;
  }

  resize(length: number, kept: number): boolean {
    const contents = this.words.subarray(0, kept);
    try {
      this.words = new Int32Array(length);
    } catch {
      return false;
    }
    this.words.set(contents);
    return true;
  }
}

/** Above this a space is too large to copy in and out of a shared memory. */
const MAX_SHARED_WORDS = 1 << 18;
const MAX_PAGES = 1 << 15;

/** The memory that one module's small spaces take turns in, and whose turn it is. */
interface Shared {
  readonly memory: Memory;
  tenant?: { moveOut(): void } | undefined;
}

interface Program {
  readonly instantiate: Instantiate;
  readonly shared: Shared;
  /** Its instance on the shared memory. */
  readonly core: unknown;
}

/** Makes spaces that run a module in WebAssembly SIMD, or `undefined` where that cannot run. */
export function simdSpaces<Core>(template: Template) {
  // A refusal is remembered: a page reports each one as a breach of its security policy.
  const programs = new WeakMap<Circuit, Program | undefined>();
  let shared: Shared | undefined;

  const compile = (circuit: Circuit): Program | undefined => {
    const instantiate = compileModule(template, circuit);
    const memory = instantiate && (shared?.memory ?? createMemory(1, MAX_PAGES));
    return memory && { instantiate, shared: (shared ??= { memory }), core: instantiate(memory) };
  };

  return (circuit: Circuit): Space<Core> | undefined => {
    if (!programs.has(circuit)) programs.set(circuit, compile(circuit));
    const program = programs.get(circuit);
    return program && new SimdSpace<Core>(program);
  };
}

/**
 * Each WebAssembly memory reserves gigabytes of address space, so small spaces take turns in one
 * and wait in plain arrays. A space gets a memory of its own when it has grown.
 */
class SimdSpace<Core> implements Space<Core> {
  readonly backend = "simd";
  words: Int32Array = new Int32Array(0);
  readonly #instantiate: Instantiate;
  readonly #shared: Shared;
  #core: Core;
  #memory: Memory;
  #parked = new Int32Array(0);

  constructor({ instantiate, shared, core }: Program) {
    this.#instantiate = instantiate;
    this.#shared = shared;
    this.#core = core as Core;
    this.#memory = shared.memory;
  }

  enter(): Core {
    const shared = this.#shared;
    if (shared.tenant !== this && this.#memory === shared.memory) {
      shared.tenant?.moveOut();
      this.#moveIn(this.words.length, this.words);
      shared.tenant = this;
    }
    return this.#core;
  }

  resize(length: number, kept: number): boolean {
    this.enter();
    const pages = Math.ceil((length * 4) / PAGE_BYTES);
    const isTenant = this.#shared.tenant === this;
    // A memory cannot shrink, so a smaller one takes its place.
    const moves = isTenant ? length > MAX_SHARED_WORDS : length < this.words.length;
    const own = moves && createMemory(pages, MAX_PAGES);
    if (own) {
      if (isTenant) this.#shared.tenant = undefined;
      this.#memory = own;
      this.#core = this.#instantiate(own) as Core;
      this.#moveIn(length, this.words.subarray(0, kept));
      return true;
    }
    try {
      const missing = pages - this.#memory.buffer.byteLength / PAGE_BYTES;
      if (missing > 0) this.#memory.grow(missing);
    } catch {
      return false;
    }
    this.words = new Int32Array(this.#memory.buffer, 0, length);
    return true;
  }

  moveOut(): void {
    if (this.#parked.length !== this.words.length) this.#parked = new Int32Array(this.words.length);
    this.#parked.set(this.words);
    this.words = this.#parked;
  }

  #moveIn(length: number, contents: Int32Array): void {
    this.words = new Int32Array(this.#memory.buffer, 0, length);
    this.words.set(contents);
  }
}
