/*
 * Life is deterministic, so a game is its first cells, what was done to them and when, and the
 * generation reached. That keeps a 2048 × 2048 soup to a few dozen bytes in storage and in a link.
 */
import type { Cells } from "./cells.ts";

/** Coordinates and generations are decimal strings, since they can pass what a number holds. */
export type Place = readonly [x: string, y: string];

export type Change =
  | { readonly plant: readonly Place[] }
  | { readonly erase: readonly Place[] }
  | { readonly rule: string }
  | { readonly clear: true };

export type Action = Change & { readonly at: string };

export interface Journal {
  readonly start: Cells;
  readonly actions: readonly Action[];
  /** The cells part of the way, after so many actions, which spares a long replay. */
  readonly checkpoint?: { readonly cells: Cells; readonly actions: number } | undefined;
}

/** Adds an action. Cells drawn in the same generation join the action before them. */
export function withAction(journal: Journal, action: Action): Journal {
  const { actions, checkpoint } = journal;
  const last = actions.length > (checkpoint?.actions ?? 0) ? actions.at(-1) : undefined;
  const joined = last?.at === action.at ? join(last, action) : undefined;
  return { ...journal, actions: joined ? actions.with(-1, joined) : [...actions, action] };
}

function join(first: Action, second: Action): Action | undefined {
  if ("plant" in first && "plant" in second) {
    return { ...first, plant: [...first.plant, ...second.plant] };
  }
  if ("erase" in first && "erase" in second) {
    return { ...first, erase: [...first.erase, ...second.erase] };
  }
  return undefined;
}
