/**
 * Runs a circuit in JavaScript without `eval`, which a content security policy may forbid. Each gate
 * is applied to a whole batch of words, so the cost of choosing its operation is shared among them.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over a table sized here */
import { ALWAYS, AND, AND_NOT, OR, type Circuit } from "./gates.ts";

/** The most words in a batch. */
export const BATCH = 128;

const MOST_SIGNALS = 512;

/** Word `i` of signal `s` is at `s * BATCH + i`. The caller fills signals 0 to 8: the cells. */
export const signals = /* @__PURE__ */ new Int32Array(MOST_SIGNALS * BATCH);

/** Runs a circuit on the first `count` words of a batch. Returns where its result is in `signals`. */
export function runCircuit(circuit: Circuit, count: number): number {
  addRows(count);
  let to = ALWAYS * BATCH;
  for (const gate of circuit) {
    to += BATCH;
    applyGate(gate[0], gate[1] * BATCH, gate[2] * BATCH, to, count);
  }
  return to;
}

function applyGate(operation: number, a: number, b: number, to: number, count: number): void {
  const s = signals;
  if (operation === AND) for (let i = 0; i < count; i++) s[to + i] = s[a + i]! & s[b + i]!;
  else if (operation === AND_NOT)
    for (let i = 0; i < count; i++) s[to + i] = s[a + i]! & ~s[b + i]!;
  else if (operation === OR) for (let i = 0; i < count; i++) s[to + i] = s[a + i]! | s[b + i]!;
  else for (let i = 0; i < count; i++) s[to + i] = s[a + i]! ^ s[b + i]!;
}

/** Works out the inputs that follow the nine cells. */
function addRows(count: number): void {
  const s = signals;
  for (let i = 0; i < count; i++) {
    const top = s[i]! ^ s[i + BATCH]!;
    const topOnes = top ^ s[i + 2 * BATCH]!;
    const topTwos = (s[i]! & s[i + BATCH]!) | (top & s[i + 2 * BATCH]!);
    const middle = s[i + 3 * BATCH]! ^ s[i + 4 * BATCH]!;
    const middleOnes = middle ^ s[i + 5 * BATCH]!;
    const middleTwos = (s[i + 3 * BATCH]! & s[i + 4 * BATCH]!) | (middle & s[i + 5 * BATCH]!);
    const bottom = s[i + 6 * BATCH]! ^ s[i + 7 * BATCH]!;
    const carry = topOnes & middleOnes;
    s[i + 9 * BATCH] = topOnes ^ middleOnes;
    s[i + 10 * BATCH] = topTwos ^ middleTwos ^ carry;
    s[i + 11 * BATCH] = (topTwos & middleTwos) | ((topTwos ^ middleTwos) & carry);
    s[i + 12 * BATCH] = bottom ^ s[i + 8 * BATCH]!;
    s[i + 13 * BATCH] = (s[i + 6 * BATCH]! & s[i + 7 * BATCH]!) | (bottom & s[i + 8 * BATCH]!);
    s[i + ALWAYS * BATCH] = -1;
  }
}
