import { useSyncExternalStore } from "react";
import { createSignal } from "./signal.ts";

const latest = createSignal({ text: "", count: 0 });

/** Has screen readers read out a result. */
export function announce(text: string): void {
  latest.set({ text, count: latest.get().count + 1 });
}

export function Announcer() {
  const { text, count } = useSyncExternalStore(latest.subscribe, latest.get);
  return (
    <div id="announcer" className="visually-hidden" aria-live="polite" aria-atomic>
      {/* A new element each time, so that the same words twice are read twice. */}
      <p key={count}>{text}</p>
    </div>
  );
}
