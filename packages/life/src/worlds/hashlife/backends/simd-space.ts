import type { Circuit } from "../../../rule/gates.ts";
import { hashlifeTemplate } from "../../../wasm/hashlife.generated.ts";
import {
  compileModule,
  createMemory,
  PAGE_BYTES,
  type Instantiate,
  type Memory,
} from "../../../wasm/module.ts";
import type { Core, Space } from "../store/space.ts";

/** Above this a universe is too large to copy in and out of the shared memory. */
const MAX_SHARED_WORDS = 1 << 18;
const MAX_PAGES = 1 << 15;

interface Program {
  readonly instantiate: Instantiate;
  /** Its instance on the shared memory. */
  readonly core: Core;
}

/** A refusal is remembered: a page reports each one as a breach of its security policy. */
const programs = /* @__PURE__ */ new WeakMap<Circuit, Program | undefined>();
let shared: Memory | undefined;
let tenant: SimdSpace | undefined;

/** A space that steps in WebAssembly SIMD, or `undefined` where that cannot run. */
export function createSimdSpace(circuit: Circuit): Space | undefined {
  if (!programs.has(circuit)) programs.set(circuit, compile(circuit));
  const program = programs.get(circuit);
  return program && shared && new SimdSpace(program, shared);
}

function compile(circuit: Circuit): Program | undefined {
  const instantiate = compileModule(hashlifeTemplate, circuit);
  if (!instantiate) return undefined;
  shared ??= createMemory(1, MAX_PAGES);
  return shared && { instantiate, core: instantiate(shared) as Core };
}

/**
 * Each WebAssembly memory reserves gigabytes of address space, so small universes take turns in one
 * and wait in plain arrays. A universe gets a memory of its own when it has grown.
 */
class SimdSpace implements Space {
  readonly backend = "simd";
  words: Int32Array = new Int32Array(0);
  readonly #instantiate: Instantiate;
  #core: Core;
  #memory: Memory;

  constructor({ instantiate, core }: Program, memory: Memory) {
    this.#instantiate = instantiate;
    this.#core = core;
    this.#memory = memory;
  }

  enter(): Core {
    if (tenant !== this && this.#memory === shared) {
      if (tenant) tenant.words = tenant.words.slice();
      this.#moveIn(this.words.length, this.words);
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is whose turn it is
      tenant = this;
    }
    return this.#core;
  }

  grow(length: number, kept: number): boolean {
    this.enter();
    const pages = Math.ceil((length * 4) / PAGE_BYTES);
    const own = tenant === this && length > MAX_SHARED_WORDS && createMemory(pages, MAX_PAGES);
    if (own) {
      tenant = undefined;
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

  #moveIn(length: number, contents: Int32Array): void {
    this.words = new Int32Array(this.#memory.buffer, 0, length);
    this.words.set(contents);
  }
}
