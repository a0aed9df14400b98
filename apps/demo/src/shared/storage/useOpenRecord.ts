import { useLayoutEffect, useMemo, useSyncExternalStore } from "react";
import { announce } from "../ui/announce.tsx";
import { decode, type Codec } from "./codec.ts";
import {
  amend,
  edit,
  freshKey,
  historyOf,
  open,
  recordsOf,
  setDeleted,
  type History,
} from "./edits.ts";
import { rewound } from "./history.ts";
import { library, put } from "./library.ts";
import { newestFirst, nextTime } from "./record.ts";
import { createSelection, heldKinds, rememberedKey, select, selections } from "./selection.ts";
import { useLibrary } from "./useRecords.ts";

/** What changes a record, or a part of one. */
export interface Editor<State> {
  /** Makes a step of the history. The label follows "Undo": "the correction". */
  readonly set: (state: State, label: string) => void;
  /** Saves a change that is no step of its own, such as a bot's answer or a game running on. */
  readonly amend: (state: State) => void;
  readonly history: History;
}

export interface OpenRecord<State> extends Editor<State> {
  readonly codec: Codec<State>;
  /** `undefined` while nothing is open. */
  readonly state: State | undefined;
  /** Changes when another record is opened, and only then: a React key for what shows it. */
  readonly id: number;
  readonly key: string;
  /** Brings the record back, if it was deleted while open. */
  readonly restore: (() => void) | undefined;
  /** Whether this tab went on with a copy, because another had changed the record too. */
  readonly isCopy: boolean;
  /** Opens a new record. The last one stays in the library. */
  readonly start: (state: State) => void;
  /** Goes back to no record. The last one stays in the library. */
  readonly close: () => void;
}

/** What was open before a reload, or else the latest record that can be read. */
function firstKey<State>(codec: Codec<State>): string {
  const remembered = rememberedKey(codec.kind);
  if (remembered === "" || (remembered && library.get().has(remembered))) return remembered;
  const latest = recordsOf(codec.kind)
    .sort(newestFirst)
    .find((record) => !record.isDeleted && decode(record, codec).value !== undefined);
  return latest?.key ?? "";
}

/**
 * The record of one kind that this tab has open. `onChange` hears of what this tab does to it,
 * Undo and Redo included.
 */
export function useOpenRecord<State>(
  codec: Codec<State>,
  onChange?: (before: State, after: State, key: string) => void,
): OpenRecord<State> {
  const { kind } = codec;
  const chosen = useSyncExternalStore(selections.subscribe, selections.get).get(kind);
  const selection = useMemo(() => chosen ?? createSelection(firstKey(codec)), [chosen, codec]);
  useLayoutEffect(() => {
    if (!codec.isShared) heldKinds.add(codec.kind);
    if (!selections.get().has(codec.kind)) select(codec.kind, selection);
  }, [codec, selection]);

  const record = useLibrary().get(selection.key);
  const state = record && !record.isDeleted ? decode(record, codec).value : undefined;
  const earlier = state === undefined ? state : codec.takeBack?.(state);

  function current() {
    const now = library.get().get(selection.key);
    return now && !now.isDeleted ? decode(now, codec).value : undefined;
  }

  function observed(action: () => void) {
    const before = current();
    action();
    const after = current();
    if (before !== undefined && after !== undefined) onChange?.(before, after, selection.key);
  }

  function write(next: State, action: () => void) {
    if (current() !== undefined) observed(action);
    // A page may show a game before it is a record. A late change to a deleted one is dropped.
    else if (state === undefined) {
      const key = freshKey(kind);
      amend(codec, key, next);
      select(kind, Object.assign(selection, { key }));
    }
  }

  function start(next: State) {
    const text = codec.serialize(next);
    // A link that is opened twice, or a game that is started twice, is one record.
    const twin = recordsOf(kind).find(
      (it) => it.text === text && !it.isDeleted && it.redo.length === 0,
    );
    const key = twin?.key ?? freshKey(kind);
    amend(codec, key, next);
    open(kind, key);
  }

  const steps = historyOf(
    record && state !== undefined ? [record] : [],
    (it, way) => !it[way].at(-1)?.isDeleted,
  );
  if (record && !steps.undo && earlier !== undefined && earlier !== state) {
    const label = "the last move";
    const run = () => {
      put([rewound(record, codec.serialize(earlier), { label, time: nextTime() })]);
      announce(`Undone: ${label}`);
    };
    steps.undo = { label, run };
  }
  const watched = (step: History["undo"]) => step && { ...step, run: () => observed(step.run) };

  return {
    codec,
    state,
    id: selection.id,
    key: selection.key,
    history: { undo: watched(steps.undo), redo: watched(steps.redo) },
    restore: record?.isDeleted ? () => setDeleted([record.key], false, "restoring it") : undefined,
    isCopy: selection.isCopy ?? false,
    start,
    close: () => open(kind, ""),
    set: (next, label) => write(next, () => edit(codec, label, [[selection.key, next]])),
    amend: (next) => write(next, () => amend(codec, selection.key, next)),
  };
}
