import { show } from "./check.ts";
import type { ErrorClass } from "./error.ts";

export const MAX_NAME_LENGTH = 100;

/**
 * A person's or team's name, trimmed. `who` is its place, such as "Racer 2". Where names must
 * differ, pass the same `taken` for each: it gathers them.
 */
export function checkName(
  Fault: ErrorClass<"INVALID_NAME" | "LIMIT_EXCEEDED">,
  who: string,
  given: unknown,
  taken?: Set<string>,
): string {
  const name = typeof given === "string" ? given.trim() : "";
  if (name === "") throw new Fault("INVALID_NAME", `${who} needs a name, not ${show(given)}`);
  if (name.length > MAX_NAME_LENGTH) {
    const message = `${who} has a name of ${name.length} characters; the limit is ${MAX_NAME_LENGTH}`;
    throw new Fault("LIMIT_EXCEEDED", message);
  }
  // An accent can be typed as one character or as two, which look the same.
  if (taken?.has(name.normalize())) {
    throw new Fault("INVALID_NAME", `${who}: ${show(name)} is taken; names must differ`);
  }
  taken?.add(name.normalize());
  return name;
}
