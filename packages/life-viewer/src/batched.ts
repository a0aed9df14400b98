import type { Endpoint } from "comlink";

type Listener = (event: { data: unknown }) => void;

/**
 * A port that sends all that is posted at one time as one message. A message costs more than a small
 * pattern's step, and fifty viewers step together.
 */
export function batched(port: Pick<Worker, "postMessage" | "onmessage">): Endpoint {
  const listeners = new Set<unknown>();
  let [messages, buffers]: [unknown[], Transferable[]] = [[], []];
  port.onmessage = ({ data: batch }: MessageEvent<unknown[]>) => {
    for (const data of batch) for (const listener of listeners) (listener as Listener)({ data });
  };
  const send = () => {
    const batch = [messages, buffers] as const;
    [messages, buffers] = [[], []];
    port.postMessage(...batch);
  };
  return {
    postMessage(message, transfer = []) {
      if (messages.length === 0) queueMicrotask(send);
      messages.push(message);
      buffers.push(...transfer);
    },
    addEventListener: (_, listener) => listeners.add(listener),
    removeEventListener: (_, listener) => listeners.delete(listener),
  };
}
