/** A bot's mind. It deals in weapons' places, and leaves the dice to its caller. */
export interface Strategy {
  /** The chance of throwing each weapon next. */
  mix(): ArrayLike<number>;
  observe(own: number, opponent: number): void;
}

/** The weapon on which a number from 0 up to 1 falls. One with no share is never drawn. */
export function draw(mix: ArrayLike<number>, roll: number): number {
  let drawn = 0;
  for (let weapon = 0, left = roll; weapon < mix.length && left >= 0; weapon++) {
    const share = mix[weapon] ?? 0;
    if (share > 0) drawn = weapon;
    left -= share;
  }
  return drawn;
}
