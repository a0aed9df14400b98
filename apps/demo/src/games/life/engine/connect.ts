import { wrap, type Remote } from "comlink";
import type { Engine } from "./worker.ts";

/** Runs `use` with an engine in a worker of its own, which ends when `signal` aborts. */
export function withEngine<Result>(
  signal: AbortSignal,
  use: (engine: Remote<Engine>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The engine could not start. Reload the page"));
    use(wrap<Engine>(worker)).then(resolve, reject);
  });
}
