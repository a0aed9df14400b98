import type { Color } from "@parlour/life";

/** The viewer's own. Newborn cells are far lighter than older ones, as well as green. */
export const CELL_COLOURS = {
  newborn: [134, 239, 140],
  older: [58, 123, 240],
  dying: [150, 88, 44],
  dead: [17, 29, 33],
} as const satisfies Record<string, Color>;

export const cssColour = ([red, green, blue]: Color) => `rgb(${red} ${green} ${blue})`;
