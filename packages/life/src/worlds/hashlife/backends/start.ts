import { circuitFor, CONWAY } from "../../../rule/circuit.ts";
import type { Rule } from "../../../rule/rule.ts";
import { startBackend, type Backend } from "../../../wasm/backend.ts";
import { hashlifeTemplate } from "../../../wasm/hashlife.generated.ts";
import { simdSpaces, type Space } from "../../../wasm/space.ts";
import type { Core } from "../store/core.ts";
import { JsSpace } from "./js-space.ts";

const createSimdSpace = /* @__PURE__ */ simdSpaces<Core>(hashlifeTemplate);

/** An empty space that steps a rule, on the backend that was asked for or the fastest that works. */
export function startSpace(rule: Rule, backend: Backend | undefined): Space<Core> {
  const circuit = circuitFor(rule);
  return startBackend<Space<Core>>(
    backend,
    () => createSimdSpace(circuit),
    () => new JsSpace(circuit === CONWAY ? undefined : circuit),
  );
}
