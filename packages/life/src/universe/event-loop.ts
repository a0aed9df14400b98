// The package is typed without any platform's library.
interface Port {
  onmessage: (() => void) | null;
  postMessage(message: unknown): void;
  close(): void;
}
declare const setImmediate: ((task: () => void) => void) | undefined;
declare const MessageChannel: (new () => { port1: Port; port2: Port }) | undefined;
declare const setTimeout: (task: () => void) => void;

/** Lets signals, timers and messages arrive. A timer is the last resort: browsers delay it by 4 ms. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") setImmediate(resolve);
    else if (typeof MessageChannel !== "function") setTimeout(resolve);
    else {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(0);
    }
  });
}
