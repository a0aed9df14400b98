import { useSyncExternalStore } from "react";
import { askToConfirm, type Question } from "../ui/confirm.tsx";
import { createGameSlot, type GameCodec, type GameSlot } from "./game-slot.ts";

export interface SavedGame<State> {
  /** `undefined` until a game is started. */
  readonly state: State | undefined;
  /** Shows and saves the next state, or a new game. `undefined` goes back to no game. */
  readonly set: (state: State | undefined) => void;
  /** Whether the open game may be replaced. If it is in progress, the user is asked. */
  readonly mayReplace: (question: Question) => Promise<boolean>;
  readonly codec: GameCodec<State>;
  readonly slot: GameSlot<State>;
}

// Slots outlive their pages, so that a game stays this tab's own while another page is shown.
const slots = new WeakMap<object, unknown>();

function slotFor<State>(codec: GameCodec<State>) {
  if (!slots.has(codec)) slots.set(codec, createGameSlot(codec));
  return slots.get(codec) as GameSlot<State>;
}

/** This tab's game of one kind, saved with every change. `codec` is a module's constant. */
export function useSavedGame<State>(codec: GameCodec<State>): SavedGame<State> {
  const slot = slotFor(codec);
  const state = useSyncExternalStore(slot.state.subscribe, slot.state.get);
  const mayReplace = async (question: Question) =>
    state === undefined || !codec.inProgress(state) || askToConfirm(question);
  return { state, set: slot.set, mayReplace, codec, slot };
}
