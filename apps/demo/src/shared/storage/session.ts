import { useState } from "react";
import { parseJson } from "./json.ts";
import { keyOf } from "./record.ts";

/** Uses this tab's own storage. Where that is blocked or full, a reload forgets instead. */
export function inSession<Result>(action: (storage: Storage) => Result): Result | null {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}

/** State as JSON that outlives a reload and a change of page, in this tab alone. */
export function useSessionState<Value>(name: string, initial: Value) {
  const key = keyOf("state", name);
  const [value, setValue] = useState(
    () => (parseJson(inSession((storage) => storage.getItem(key)) ?? "") ?? initial) as Value,
  );
  function set(next: Value) {
    setValue(next);
    inSession((storage) => storage.setItem(key, JSON.stringify(next)));
  }
  return [value, set] as const;
}
