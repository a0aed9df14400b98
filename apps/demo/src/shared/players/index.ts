export type { PlayerEntry } from "./PlayerList.tsx";
export { PlayerPicker } from "./PlayerPicker.tsx";
export type { Player } from "./player.ts";
export { useLineUp } from "./players.ts";
