import { show } from "@parlour/kit";
import { LifeError } from "../error.ts";

/** The error for text that is no rule at all. */
export function invalidRule(text: unknown, reason: string): LifeError {
  return new LifeError("INVALID_RULE", `${show(text)} is not a rule: ${reason}`);
}

/** The error for a rule that cannot be run, or not yet. */
export function unsupportedRule(text: string, reason: string): LifeError {
  // Names of rule tables run longer than `show` allows, and are told apart by their ends.
  const name = /^[ -~]{1,200}$/.test(text) ? JSON.stringify(text) : show(text);
  return new LifeError("UNSUPPORTED_RULE", `The rule ${name} ${reason}`);
}
