import type { Player } from "../players/index.ts";
import { seatColour } from "../ui/index.ts";
import type { Night } from "./night.ts";

/** Players keep the colour that they were entered with, whatever order the throw-off sets. */
export function colourOf({ players }: Night, player: Player): string {
  return seatColour(players.indexOf(player));
}
