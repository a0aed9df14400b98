import { createSignal } from "../../shared/ui/signal.ts";

export type Source = "Random" | "Custom" | "Patterns" | "Search";

/** The set-up screen's tab, and which opening of a game was left for that screen: "any" until the page knows. */
export const screen = createSignal<{ source: Source; left?: number | "any" }>({ source: "Random" });

export const showSearch = () => screen.set({ source: "Search", left: "any" });
