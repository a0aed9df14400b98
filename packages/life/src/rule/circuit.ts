/**
 * Finds a small circuit for a rule's table. A signal is known by its truth table, one bit for each
 * of the 512 neighbourhoods. A wanted signal is given by where it must be `on` and where `off`; the
 * rest is free. If no known signal or single gate fits, the search settles the half where one input
 * is clear, then corrects the other half, which leaves ever more bits free to match known signals.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- signal numbers index their own lists */
import {
  ALWAYS,
  AND,
  AND_NOT,
  FIRST_GATE,
  OR,
  XOR,
  type Circuit,
  type Gate,
  type Operation,
} from "./gates.ts";
import type { Rule } from "./rule.ts";

const CELL = 4;

/** Eight ways to order the splits. Slow searches, whose time goes as gates squared, try fewer. */
const ATTEMPTS = 8;
const EFFORT = 20_000;

/** Smaller than the search finds: this one came from a long random walk among equal circuits. */
// prettier-ignore
export const CONWAY: Circuit = [
  [AND, 10, 11], [OR, 15, 9], [XOR, 12, 16], [OR, 12, 17], [OR, CELL, 17],
  [AND, 11, 18], [XOR, 10, 18], [XOR, 21, 13], [AND_NOT, 19, 22], [AND_NOT, 23, 20],
];

const MOST_KEPT = 32;
const circuits = new Map<string, Circuit>();

/** The gates that work out a rule's table. Recent rules keep their list, so it can key a cache. */
export function circuitFor({ base, table }: Rule): Circuit {
  let circuit = base === "B3/S23" ? CONWAY : circuits.get(base);
  if (!circuit) {
    if (circuits.size === MOST_KEPT) circuits.clear();
    circuits.set(base, (circuit = compileCircuit(table)));
  }
  return circuit;
}

function compileCircuit(table: Uint8Array): Circuit {
  const on = truthTable((cells) => table[cells]!);
  const inputs = inputTables();
  const off = inputs[ALWAYS]! ^ on;
  let best: Circuit | undefined;
  for (let attempt = 0, effort = 0; attempt < ATTEMPTS && effort < EFFORT; attempt++) {
    const search = new Search(inputs);
    const counts = attempt & 1 ? search.addRows() : search.addRows().reverse();
    const cells = attempt & 4 ? [0, 1, 2, 5, 8, 7, 6, 3] : [1, 7, 3, 5, 0, 8, 2, 6];
    const order = attempt & 2 ? [CELL, ...counts, ...cells] : [...counts, CELL, ...cells];
    const circuit = search.circuitOf(search.find(on, off, order));
    if (!best || circuit.length < best.length) best = circuit;
    effort += circuit.length ** 2;
  }
  return best!;
}

function truthTable(valueAt: (cells: number) => number): bigint {
  return BigInt(`0b${Array.from({ length: 512 }, (_, cells) => valueAt(cells) & 1).join("")}`);
}

function inputTables(): bigint[] {
  const count = (cells: number): number => cells && (cells & 1) + count(cells >> 1);
  return Array.from({ length: FIRST_GATE }, (_, signal) =>
    truthTable((cells) => {
      if (signal < 9) return cells >> signal;
      if (signal < 12) return count(cells & 63) >> (signal - 9);
      return signal < ALWAYS ? count(cells >> 6) >> (signal - 12) : 1;
    }),
  );
}

class Search {
  readonly #tables: bigint[];
  readonly #gates: Gate[] = [];

  constructor(inputs: bigint[]) {
    this.#tables = [...inputs];
  }

  /** Adds the two sums, and returns the bits of the count of all nine cells, lowest first. */
  addRows(): number[] {
    const carry = this.#add(AND, 9, 12);
    const twos = this.#add(XOR, 10, 13);
    const fours = this.#add(OR, this.#add(AND, 10, 13), this.#add(AND, twos, carry));
    return [
      this.#add(XOR, 9, 12),
      this.#add(XOR, twos, carry),
      this.#add(XOR, 11, fours),
      this.#add(AND, 11, fours),
    ];
  }

  /** A signal that is set in all of `on` and none of `off`, splitting on `order` as needed. */
  find(on: bigint, off: bigint, order: number[]): number {
    const near = this.#findNear(on, off);
    if (near !== undefined) return near;
    const [split, ...rest] = order as [number, ...number[]];
    const high = this.#tables[split]!;
    const care = on | off;
    if (!(care & high) || !(care & ~high)) return this.find(on, off, rest);
    if (!(on & ~high)) return this.#add(AND, this.find(on, off & high, rest), split);
    if (!(on & high)) return this.#add(AND_NOT, this.find(on, off & ~high, rest), split);
    const low = this.find(on & ~high, off & ~high, rest);
    const wrong = (this.#tables[low]! ^ on) & care;
    return wrong ? this.#add(XOR, low, this.find(wrong, care ^ wrong, order)) : low;
  }

  /** The gates that `result` depends on, renumbered. */
  circuitOf(result: number): Circuit {
    const circuit: Gate[] = [];
    const numbers: number[] = [];
    const keep = (signal: number): number => {
      const gate = this.#gates[signal - FIRST_GATE];
      if (!gate) return signal;
      return (numbers[signal] ??=
        FIRST_GATE - 1 + circuit.push([gate[0], keep(gate[1]), keep(gate[2])]));
    };
    keep(result < FIRST_GATE ? this.#add(OR, result, result) : result);
    return circuit;
  }

  /** A known signal that fits, or one gate on two of them. */
  #findNear(on: bigint, off: bigint): number | undefined {
    const care = on | off;
    const seen = this.#tables.map((table) => table & care);
    if (seen.includes(on)) return seen.indexOf(on);
    const signalsWhere = (test: (table: bigint) => boolean) =>
      seen.flatMap((table, signal) => (test(table) ? signal : []));
    const covering = signalsWhere((table) => (table & on) === on);
    const avoiding = signalsWhere((table) => !(table & on));
    const within = signalsWhere((table) => !(table & off));
    const candidates: [Operation, number[], number[]][] = [
      [AND, covering, covering],
      [AND_NOT, covering, avoiding],
      [OR, within, within],
    ];
    for (const [operation, lefts, rights] of candidates) {
      for (const left of lefts) {
        const right = rights.find((other) => apply(operation, seen[left]!, seen[other]!) === on);
        if (right !== undefined) return this.#add(operation, left, right);
      }
    }
    for (const [left, table] of seen.entries()) {
      const right = seen.indexOf(table ^ on);
      if (right >= 0) return this.#add(XOR, left, right);
    }
    return undefined;
  }

  #add(operation: Operation, left: number, right: number): number {
    this.#gates.push([operation, left, right]);
    return this.#tables.push(apply(operation, this.#tables[left]!, this.#tables[right]!)) - 1;
  }
}

function apply(operation: Operation, left: bigint, right: bigint): bigint {
  if (operation === XOR) return left ^ right;
  if (operation === OR) return left | right;
  return left & (operation === AND ? right : ~right);
}
