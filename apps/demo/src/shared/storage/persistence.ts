import { createSignal } from "../ui/signal.ts";
import { library, saveStatus } from "./library.ts";
import { kindOf, SETTING } from "./record.ts";

/** Whether the browser has promised not to evict the library. */
export const isPersistent = createSignal(false);

async function check(question: "persist" | "persisted") {
  try {
    isPersistent.set(await navigator.storage[question]());
  } catch {
    // A page served over plain HTTP cannot ask, which is a refusal.
  }
}

export const askToPersist = () => check("persist");

/** Asks once a visit, when there is first something to lose: Firefox puts it to the user. */
export function watchPersistence(): void {
  void check("persisted");
  const stop = saveStatus.subscribe(() => {
    if ([...library.get().keys()].every((key) => kindOf(key) === SETTING)) return;
    stop();
    void askToPersist();
  });
}
