import { useSyncExternalStore } from "react";
import { createSignal } from "../ui/signal.ts";
import { gameNames, type GameName } from "./games.ts";

export type PageName = GameName | "home" | "missing";

interface Route {
  readonly page: PageName;
  readonly shareToken: string | null;
}

function readRoute(): Route {
  const [path = "", query] = location.hash.split("?");
  const name = path.replace(/^#\/?|\/$/g, "").toLowerCase();
  return {
    page: name === "" ? "home" : (gameNames.find((game) => game === name) ?? "missing"),
    shareToken: new URLSearchParams(query).get("share"),
  };
}

const route = createSignal(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

export function useRoute(): Route {
  return useSyncExternalStore(route.subscribe, route.get);
}

/** The current page's full address, carrying a shared game. */
export function shareAddress(token: string): string {
  return new URL(`#/${route.get().page}?share=${token}`, location.href).href;
}

/** Takes a shared game out of the address, so that neither a reload nor Back opens it again. */
export function dropShareToken(): void {
  history.replaceState(null, "", `#/${route.get().page}`);
  route.set(readRoute());
}
