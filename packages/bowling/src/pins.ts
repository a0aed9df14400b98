import { pinSet } from "./ball.ts";

/** Pins that touch: diagonally, and straight behind. The head pin is down in every split. */
const TOUCHING = [
  [2, 4],
  [2, 5],
  [3, 5],
  [3, 6],
  [4, 7],
  [4, 8],
  [5, 8],
  [5, 9],
  [6, 9],
  [6, 10],
  [2, 8],
  [3, 9],
] as const;

/** Two pins side by side, and the pin just ahead of them. */
const SIDE_BY_SIDE = [
  [2, 3, 1],
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
] as const;

/**
 * Whether these pins of the ten, left by a first ball, are a split: the head pin is down, and they
 * stand in separate groups or two side by side have lost the pin just ahead of them.
 */
export function isSplit(standing: readonly number[]): boolean {
  pinSet(standing, 10);
  const stands = (pin: number) => standing.includes(pin);
  if (stands(1)) return false;
  if (
    SIDE_BY_SIDE.some(([left, right, ahead]) => stands(left) && stands(right) && !stands(ahead))
  ) {
    return true;
  }
  const group = new Set(standing.slice(0, 1));
  for (const pin of group) {
    for (const [front, back] of TOUCHING) {
      if (pin === front && stands(back)) group.add(back);
      if (pin === back && stands(front)) group.add(front);
    }
  }
  return group.size < standing.length;
}

/** The numbers of the pins in a set that has a bit for each. */
export function pinsIn(set: number): number[] {
  const pins = [];
  for (let pin = 1; set >> (pin - 1) > 0; pin++) if ((set >> (pin - 1)) & 1) pins.push(pin);
  return pins;
}
