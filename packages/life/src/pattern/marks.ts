import { WALL } from "../rule/trees/suffixes.ts";
import { mapStates } from "./map.ts";
import { ruleOf, treeOf, type Pattern } from "./pattern.ts";
import { underRule } from "./with-rule.ts";

/** A pattern of History or Super under its plain rule, unless it has a wall, which changes the outcome. */
export function withoutNeedlessMarks(pattern: Pattern): Pattern {
  const { unmarked } = ruleOf(pattern);
  const walls = unmarked && mapStates(treeOf(pattern), 1, (state) => Number(state === WALL));
  return unmarked && walls?.root === 0 ? underRule(pattern, unmarked) : pattern;
}
