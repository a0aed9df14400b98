import { circuitFor } from "../rule/circuit.ts";
import type { Circuit } from "../rule/gates.ts";
import type { Rule } from "../rule/rule.ts";
import { boardTemplate } from "../wasm/board.generated.ts";
import {
  compileModule,
  createMemory,
  PAGE_BYTES,
  type Instantiate,
  type Memory,
} from "../wasm/module.ts";
import { JsKernel } from "./js-kernel.ts";
import type { Kernel } from "./kernel.ts";

/**
 * Each WebAssembly memory reserves gigabytes of address space, so boards up to this many words are
 * copied into one shared memory to be stepped.
 */
export const SHARED_WORDS = 65536;

const programs = new WeakMap<Circuit, Program>();
let sharedMemory: Memory | undefined;

/** A rule made ready to run on boards. Each part is made when it is first needed. */
export class Program {
  readonly #circuit: Circuit;
  #instantiate: Instantiate | false | undefined;
  #shared: Kernel | undefined;

  constructor(circuit: Circuit) {
    this.#circuit = circuit;
  }

  /** The SIMD kernel on the shared memory, or `undefined` where SIMD cannot run. */
  sharedKernel(): Kernel | undefined {
    return (this.#shared ??= this.#start(() => (sharedMemory ??= memoryFor(SHARED_WORDS))));
  }

  /** A SIMD kernel on a memory of its own, if the platform has one to give. */
  ownKernel(words: number): Kernel | undefined {
    return this.#start(() => memoryFor(words));
  }

  jsKernel(words: Int32Array): Kernel {
    return new JsKernel(words, this.#circuit);
  }

  #start(getMemory: () => Memory | undefined): Kernel | undefined {
    // A refusal is remembered: a page reports each one as a breach of its security policy.
    this.#instantiate ??= compileModule(boardTemplate, this.#circuit) ?? false;
    if (!this.#instantiate) return undefined;
    const memory = getMemory();
    return (
      memory && { ...(this.#instantiate(memory) as Kernel), words: new Int32Array(memory.buffer) }
    );
  }
}

const memoryFor = (words: number) => createMemory(Math.ceil((words * 4) / PAGE_BYTES));

/** The program for a rule, shared by the boards that run it. */
export function programFor(rule: Rule): Program {
  const circuit = circuitFor(rule);
  let program = programs.get(circuit);
  if (!program) programs.set(circuit, (program = new Program(circuit)));
  return program;
}
