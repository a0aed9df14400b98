import { wrap } from "comlink";
import { batched } from "../batched.ts";
import type { Service } from "../worker/main.ts";

const MAX_WORKERS = 4;
const CANNOT_START =
  "The viewer's worker could not start: a content security policy must allow worker-src blob:";

const pool: ReturnType<typeof start>[] = [];
let address: string | undefined;

async function start() {
  // A bundler keeps the worker's program out of the page's first download.
  const { program } = await import("./program.generated.ts");
  address ??= URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "life-viewer" });
  const { ask, close } = wrap<Service>(batched(worker));
  await new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(CANNOT_START));
    // Any answer shows that it has started.
    void close(-1).then(resolve);
  });
  return { ask, close };
}

/** The worker that holds a session. A page's viewers share a few, which leave it a core. */
export function workerOf(session: number) {
  const size = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));
  return (pool[session % size] ??= start());
}
