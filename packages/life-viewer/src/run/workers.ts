import { wrap } from "comlink";
import type { Connect } from "../worker/main.ts";
import { program } from "./program.generated.ts";

const MAX_WORKERS = 4;
const CANNOT_START =
  "The viewer's worker could not start: a content security policy must allow worker-src blob:";

const pool: ReturnType<typeof start>[] = [];
let connections = 0;
let address: string | undefined;

function start() {
  address ??= URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "life-viewer" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error(CANNOT_START));
  });
  const remote = wrap<Connect>(worker);
  return () => Promise.race([remote(), failure]);
}

/** Opens a session. A page's viewers share a few workers, which leave it a core. */
export async function connect() {
  const size = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));
  return (pool[connections++ % size] ??= start())();
}
