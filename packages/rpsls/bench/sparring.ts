// Matches for the champion's source, so that its parts and weights can be swapped. Each round is
// scored by the champion's whole mix, not by the throw drawn from it: the same mean, with less noise.
import { champion, type Design } from "../src/bots/champion/champion.ts";
import { draw } from "../src/bots/strategy.ts";
import { seededRandom } from "../src/random.ts";
import { classic } from "../src/rule-sets.ts";
import { rulebookOf } from "../src/rulebook.ts";
import { MOVES, payoff, type Sparring } from "./field/player.ts";
import type { Recording } from "./people/recordings.ts";

export const book = rulebookOf(classic);
const THROWS = 1000;

const expectedPayoff = (mix: ArrayLike<number>, other: number) =>
  MOVES.reduce((sum, move) => sum + mix[move] * payoff(move, other), 0);

/** The champion's wins less losses in a match of 1,000 throws. */
export function spar(design: Design, sparring: Sparring, seed: string): number {
  const random = seededRandom(`champion ${seed}`);
  const strategy = champion(book, design);
  const rival = sparring(seededRandom(`rival ${seed}`));
  const [mine, theirs]: number[][] = [[], []];
  let lead = 0;
  for (let round = 0; round < THROWS; round++) {
    const [own, other] = [draw(strategy.mix(), random()), rival(theirs, mine)];
    lead += expectedPayoff(strategy.mix(), other);
    strategy.observe(own, other);
    mine.push(own);
    theirs.push(other);
  }
  return lead;
}

/** Runs the champion's own code in the champion's seat, and beats its likeliest throw. */
export const counteringCopy =
  (design: Design): Sparring =>
  () => {
    const copy = champion(book, design);
    return (mine, theirs) => {
      if (mine.length > 0) copy.observe(theirs[theirs.length - 1], mine[mine.length - 1]);
      const mix = Array.from(copy.mix());
      return (mix.indexOf(Math.max(...mix)) + 1) % 3;
    };
  };

/** The payoff of each round against a recording, in which the champion takes the program's past as its own. */
export function replay(design: Design, { person, program }: Recording): number[] {
  const strategy = champion(book, design);
  return person.map((thrown, round) => {
    const result = expectedPayoff(strategy.mix(), thrown);
    strategy.observe(program[round], thrown);
    return result;
  });
}
