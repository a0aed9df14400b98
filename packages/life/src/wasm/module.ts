import { ALWAYS, FIRST_GATE, type Circuit } from "../rule/gates.ts";

/**
 * A built module, cut open wherever it applies the rule: all before its code section's size, its
 * functions, and all after them. Bytes are in hexadecimal, which compresses better than base64.
 */
export type Template = readonly [head: string, functions: readonly CutFunction[], tail: string];

/**
 * How many locals a function has, parameters included; their declarations, which announce one more
 * for the rule's own; and its code. The rule goes between each piece and the next.
 */
type CutFunction = readonly [locals: number, declarations: string, ...pieces: string[]];

/** A WebAssembly memory, in pages of `PAGE_BYTES`. */
export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Starts a compiled module on a memory and returns its exports. */
export type Instantiate = (memory: Memory) => unknown;

// The package is typed without the DOM's library, which is where TypeScript keeps this.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
};

export const PAGE_BYTES = 65536;

const LOCAL_GET = 0x20;
const LOCAL_SET = 0x21;
const V128 = 0x7b;
const SIMD = 0xfd;
const SIMD_CONST = 0x0c;
/** `v128.and`, which `andnot`, `or` and `xor` follow in the order of a gate's operations. */
const SIMD_AND = 0x4e;

/**
 * Compiles a module with a rule's gates in it. It gives `undefined` where WebAssembly or its SIMD
 * is missing, or a content security policy forbids it: the caller then runs its JavaScript path.
 */
export function compileModule(template: Template, circuit: Circuit): Instantiate | undefined {
  const bytes = assemble(template, circuit);
  try {
    const module = new WebAssembly.Module(bytes);
    // No call of `applyRule` is left, but the import still wants a function.
    return (memory) =>
      new WebAssembly.Instance(module, { env: { memory }, rule: { applyRule: Number } }).exports;
  } catch {
    return undefined;
  }
}

/** A new memory, or `undefined` if the platform has none to give. */
export function createMemory(pages: number, maxPages = pages): Memory | undefined {
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: maxPages });
  } catch {
    return undefined;
  }
}

/** Parts are joined as hexadecimal text: in code that runs once, arrays take ten times as long. */
function assemble([head, functions, tail]: Template, circuit: Circuit): Uint8Array {
  const bodies = functions.map(([locals, declarations, ...pieces]) => {
    const signals = hex([...leb128(pieces.length > 1 ? FIRST_GATE + circuit.length : 0), V128]);
    return sized(
      declarations + signals + pieces.join(pieces[1] && hex(emitGates(circuit, locals))),
    );
  });
  const module = head + sized(hex(leb128(functions.length)) + bodies.join("")) + tail;
  return new Uint8Array(module.length / 2).map((_, at) =>
    parseInt(module.slice(2 * at, 2 * at + 2), 16),
  );
}

/** Takes the inputs off the stack and leaves the result on it. Each signal has a local. */
function emitGates(circuit: Circuit, firstLocal: number): number[] {
  const get = (signal: number) => [LOCAL_GET, ...leb128(firstLocal + signal)];
  const set = (signal: number) => [LOCAL_SET, ...leb128(firstLocal + signal)];
  const code = [SIMD, SIMD_CONST, ...Array<number>(16).fill(255)];
  for (let signal = ALWAYS; signal >= 0; signal--) code.push(...set(signal));
  circuit.forEach(([operation, left, right], index) => {
    code.push(...get(left), ...get(right), SIMD, SIMD_AND + operation, ...set(FIRST_GATE + index));
  });
  return [...code, ...get(ALWAYS + circuit.length)];
}

const hex = (bytes: number[]) => bytes.map((byte) => (256 + byte).toString(16).slice(1)).join("");

const sized = (code: string) => hex(leb128(code.length / 2)) + code;

const leb128 = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)];
