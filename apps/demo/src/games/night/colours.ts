import type { Player } from "../../shared/players/index.ts";
import { seatColour } from "../../shared/ui/index.ts";
import type { Night } from "./rules/night.ts";

/** Players keep the colour that they were entered with, whatever order the throw-off sets. */
export function colourOf({ players }: Night, player: Player): string {
  return seatColour(players.indexOf(player));
}
