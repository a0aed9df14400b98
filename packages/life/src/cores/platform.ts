import type { Plan } from "./half.ts";

/** The little of `node:worker_threads` that is used. */
interface Threads {
  readonly workerData: Plan;
  readonly Worker: new (
    source: string,
    options: { eval: true; execArgv: []; workerData: Plan },
  ) => Worker;
}

export interface Worker {
  on(event: "error" | "exit", listener: () => void): void;
  unref(): void;
  terminate(): Promise<number>;
}

interface Process {
  getBuiltinModule?: ((id: "node:worker_threads") => Threads) &
    ((id: "node:os") => { availableParallelism(): number });
}

/**
 * Node's threads, if there are any and a second core to run one on. They are asked for and not
 * imported, so that this entry loads anywhere.
 */
export function nodeThreads(): Threads | undefined {
  const { process } = globalThis as { process?: Process };
  if (!process?.getBuiltinModule) return undefined;
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  return cores > 1 ? process.getBuiltinModule("node:worker_threads") : undefined;
}
