import { show } from "@parlour/kit";
import { LifeError } from "../error.ts";

/** What does the stepping: WebAssembly SIMD, or JavaScript. The results are the same. */
export type Backend = "simd" | "js";

/**
 * Starts the backend that a caller asked for, or the fastest that works. `startSimd` gives
 * `undefined` where it cannot run.
 */
export function startBackend<Engine>(
  backend: unknown,
  startSimd: () => Engine | undefined,
  startJs: () => Engine,
): Engine {
  if (backend === "js") return startJs();
  if (backend === undefined) return startSimd() ?? startJs();
  if (backend !== "simd") {
    throw new LifeError("INVALID_ARGUMENT", `backend must be "simd" or "js", not ${show(backend)}`);
  }
  const engine = startSimd();
  if (engine) return engine;
  const message = "WebAssembly SIMD cannot run here: leave backend out";
  throw new LifeError("UNSUPPORTED_BACKEND", message);
}
