/*
 * The game that this tab has open. A new tab opens the latest game, so two tabs may hold one
 * record. When either writes to it, the other moves its own game to a fresh key: both are kept.
 */
import { createSignal, type Signal } from "../ui/signal.ts";
import { freshKey, keyOf, readRecord, wrap, type Codec, type Stored } from "./record.ts";
import { listKeys, readRaw, storageRevision, writeRaw } from "./local-storage.ts";
import { inSession } from "./session.ts";

export interface GameCodec<State> extends Codec<State> {
  /** Whether the user would mind this game being replaced. */
  readonly inProgress: (state: State) => boolean;
  /** A line that tells this game from others: "Alice and Bob, frame 4". */
  readonly describe: (state: State) => string;
}

export interface GameSlot<State> {
  readonly state: Signal<State | undefined>;
  /** Saves the next state, or a new game, in place of this one. `undefined` removes it. */
  readonly set: (state: State | undefined) => void;
  /** Starts another game, and keeps this one among the saved games if it is in progress. */
  readonly openBeside: (state: State) => void;
  /** Goes on with one of `others`. */
  readonly resume: (game: Stored<State>) => void;
  /** The keys of the saved games that are not open here. */
  readonly otherKeys: () => string[];
}

const NO_GAME = "";

function findGame<State>({ kind, deserialize }: Codec<State>): Stored<State> | undefined {
  const newestFirst = listKeys(keyOf(kind))
    .flatMap((key) => readRecord(key, String) ?? [])
    .sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt))
    .map(({ key }) => key);
  const remembered = inSession((storage) => storage.getItem(keyOf(kind)));
  if (remembered === NO_GAME) return undefined;
  for (const key of remembered === null ? newestFirst : [remembered, ...newestFirst]) {
    const game = readRecord(key, deserialize);
    if (game) return game;
  }
  return undefined;
}

export function createGameSlot<State>(codec: GameCodec<State>): GameSlot<State> {
  const found = findGame(codec);
  const state = createSignal(found?.value);
  let held: { key: string; raw: string } | undefined;

  function hold(record: typeof held) {
    held = record;
    inSession((storage) => storage.setItem(keyOf(codec.kind), record?.key ?? NO_GAME));
  }

  function save(key: string, raw: string) {
    hold({ key, raw });
    writeRaw([[key, raw]]);
  }

  /** The held key, unless another tab has changed its record since. */
  function ownKey() {
    return held && readRaw(held.key) === held.raw ? held.key : undefined;
  }

  function leave({ keep }: { keep: boolean }) {
    const key = ownKey();
    hold(undefined);
    if (key !== undefined && !keep) writeRaw([[key, undefined]]);
  }

  function setAside() {
    const current = state.get();
    leave({ keep: current !== undefined && codec.inProgress(current) });
  }

  function set(next: State | undefined) {
    if (next === undefined) leave({ keep: false });
    else save(ownKey() ?? freshKey(codec.kind), wrap(codec.serialize(next)));
    state.set(next);
  }

  if (found) hold(found);
  storageRevision.subscribe(() => {
    if (held && ownKey() === undefined) save(freshKey(codec.kind), held.raw);
  });

  return {
    state,
    set,
    openBeside(next) {
      setAside();
      set(next);
    },
    resume({ key, value }) {
      setAside();
      save(key, wrap(codec.serialize(value)));
      state.set(value);
    },
    otherKeys: () => listKeys(keyOf(codec.kind)).filter((key) => key !== held?.key),
  };
}
