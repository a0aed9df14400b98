const SEAT_COLOURS = 8;

/** The CSS colour of a player or a plotted series, by place from 0. */
export function seatColour(index: number): string {
  return `var(--seat-${(index % SEAT_COLOURS) + 1})`;
}
