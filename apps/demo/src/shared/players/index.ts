export type { PlayerEntry } from "./PlayerList.tsx";
export { PlayerPicker } from "./PlayerPicker.tsx";
export { useLineUp, type Player } from "./players.ts";
