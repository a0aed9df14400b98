import {
  combine,
  createUniverse,
  crop,
  parsePattern,
  translate,
  withRule,
  type Pattern,
  type Universe,
} from "@parlour/life";
import type { Change, Journal, Place } from "./journal.ts";

export const parse = (text: string) => parsePattern(text);

/** Makes a change, in place where a universe can, and otherwise in a new one. */
export function changed(universe: Universe, change: Change): Universe {
  const set = (places: readonly Place[], state: number) => {
    for (const [x, y] of places) universe.set(BigInt(x), BigInt(y), state > 0);
  };
  if ("plant" in change) set(change.plant, change.state ?? 1);
  else if ("erase" in change) set(change.erase, 0);
  else if ("paste" in change) universe.place(parse(change.paste));
  else if ("clear" in change) universe.clear();
  else if ("cut" in change) {
    const [x = 0n, y = 0n, width = 0n, height = 0n] = change.cut.map(BigInt);
    const cells = universe.toPattern();
    return createUniverse(combine(cells, crop(cells, { x, y, width, height }), "minus"));
  } else {
    const [dx = 0n, dy = 0n] = change.shift?.map(BigInt) ?? [];
    return createUniverse(withRule(translate(universe.toPattern(), dx, dy), change.rule));
  }
  return universe;
}

/** The cells that a journal ends with, worked out at once. */
export function replay(start: string, { edits, generation, checkpoint }: Journal): Pattern {
  let universe = createUniverse(parse(checkpoint?.pattern ?? start));
  for (const edit of edits.slice(checkpoint?.edits)) {
    universe.step(BigInt(edit.at) - universe.generation);
    universe = changed(universe, edit);
  }
  universe.step(BigInt(generation) - universe.generation);
  return universe.toPattern();
}
