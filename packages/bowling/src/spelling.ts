import { show } from "@parlour/kit";
import { checkList } from "./check.ts";
import { BowlingError } from "./error.ts";
import { groupBy } from "./group.ts";

/** What is the same in every spelling of a name. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
}

/**
 * The names that differ only in letter case, spacing or a full stop at the end, such as
 * `["Al", "al", "AL"]`: a list for each, in the order that they came.
 */
export function findSpellings(names: readonly string[]): [string, ...string[]][] {
  const distinct = [...new Set(checkList("names", names))];
  for (const name of distinct) {
    if (typeof name === "string") continue;
    throw new BowlingError("INVALID_NAME", `A name is text, not ${show(name)}`);
  }
  return [...groupBy(distinct as string[], foldName).values()].filter(({ length }) => length > 1);
}
