import { createSignal } from "../ui/signal.ts";

/** The kind that the library's dialog opens on, or "" for every kind. `undefined` closes it. */
export const libraryView = createSignal<string | undefined>(undefined);
