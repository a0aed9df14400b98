import type { Edges } from "./bounds.ts";
import { parseRule } from "./rule.ts";

/** What a rule string says. */
export interface RuleDescription {
  /** The canonical spelling, without bounds: `"B36/S23"`. */
  readonly rule: string;
  /** 2, or more under a Generations rule. */
  readonly states: number;
  /**
   * The grid that `:T` or `:P` names, if any. A size of 0 is unbounded that way. `x` and `y` are its
   * top left cell, as patterns and universes count.
   */
  readonly grid:
    | {
        readonly x: number;
        readonly y: number;
        readonly width: number;
        readonly height: number;
        readonly edges: Edges;
      }
    | undefined;
}

/**
 * Checks a rule string or a rule's name, and says what it means.
 *
 * @throws `INVALID_RULE` for text that is no rule, and `UNSUPPORTED_RULE` for another family.
 */
export function describeRule(rule: string): RuleDescription {
  const { base, states, bounds } = parseRule(rule);
  const start = (side: number) => 0 - Math.floor(side / 2);
  const grid = bounds && { x: start(bounds.width), y: start(bounds.height), ...bounds };
  return { rule: base, states, grid };
}
