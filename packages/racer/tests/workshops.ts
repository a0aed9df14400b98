import { isOver, recordRace, rollDie, takeTurn } from "../src/index.ts";

export const playersOf = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

/** Plays turns such as "S6 N2" in a heat or the final. */
export function runHeat(workshop, heat, turns) {
  const race = turns
    .split(" ")
    .reduce(
      (before, [letter, roll]) =>
        takeTurn(before, { speed: letter === "S" ? "SUPER" : "NORMAL", roll: Number(roll) }),
      workshop.heats[heat] ?? workshop.final,
    );
  return recordRace(workshop, heat, race);
}

/** Plays every heat to its end, with `choose(race)` as everybody's speed. */
export function runHeats(workshop, choose, random) {
  return workshop.heats.reduce((before, race, heat) => {
    while (!isOver(race)) race = takeTurn(race, { speed: choose(race), roll: rollDie(random) });
    return recordRace(before, heat, race);
  }, workshop);
}
