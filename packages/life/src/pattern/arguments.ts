import { show } from "@parlour/kit";
import { LifeError } from "../error.ts";

/** One of a few words. */
export function checkChoice<Word extends string>(
  name: string,
  value: unknown,
  words: readonly Word[],
): Word {
  if (words.includes(value as Word)) return value as Word;
  const message = `${name} must be one of ${words.map(show).join(", ")}, not ${show(value)}`;
  throw new LifeError("INVALID_ARGUMENT", message);
}
