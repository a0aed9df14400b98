/* The record of each kind that this tab has open. `sessionStorage` carries it over a reload. */
import { attempt } from "../ui/message.ts";
import { createSignal } from "../ui/signal.ts";
import { keyOf, kindOf } from "./record.ts";

export interface Selection {
  readonly id: number;
  /** Empty if nothing is open. It changes when the tab goes on with a copy. */
  key: string;
  isCopy?: boolean;
}

export const selections = createSignal<ReadonlyMap<string, Selection>>(new Map());

/** The kinds whose open record is this tab's own: another tab's moves do not show in it. */
export const heldKinds = new Set<string>();

export function isHeld(key: string): boolean {
  return heldKinds.has(kindOf(key)) && selections.get().get(kindOf(key))?.key === key;
}

let lastId = 0;

export function createSelection(key: string): Selection {
  return { id: ++lastId, key };
}

/** The key that was open before a reload. */
export function rememberedKey(kind: string): string | undefined {
  return attempt(() => sessionStorage.getItem(keyOf(kind))).value ?? undefined;
}

export function select(kind: string, selection: Selection): void {
  selections.set(new Map(selections.get()).set(kind, selection));
  attempt(() => sessionStorage.setItem(keyOf(kind), selection.key));
}

/** Has the tab go on with the record at `copy`, if it has `key` open. */
export function followCopy(key: string, copy: string): void {
  const selection = selections.get().get(kindOf(key));
  if (selection?.key !== key) return;
  select(kindOf(key), Object.assign(selection, { key: copy, isCopy: true }));
}
