import { circuitFor, CONWAY } from "../../../rule/circuit.ts";
import type { Rule } from "../../../rule/rule.ts";
import { startBackend, type Backend } from "../../../wasm/backend.ts";
import type { Space } from "../store/space.ts";
import { JsSpace } from "./js-space.ts";
import { createSimdSpace } from "./simd-space.ts";

/** An empty space that steps a rule, on the backend that was asked for or the fastest that works. */
export function startSpace(rule: Rule, backend: Backend | undefined): Space {
  const circuit = circuitFor(rule);
  return startBackend<Space>(
    backend,
    () => createSimdSpace(circuit),
    () => new JsSpace(circuit === CONWAY ? undefined : circuit),
  );
}
