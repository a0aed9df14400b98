// The sparring field plays the classic game in numbers: 0 is rock, 1 paper and 2 scissors, so a
// move is beaten by the next one round.

/** Called once a round with both histories, its own first. */
type Player = (mine: number[], theirs: number[]) => number;
export type Sparring = (random: () => number) => Player;

export const MOVES = [0, 1, 2];
export const turn = (move: number, steps: number) => (move + steps + 300) % 3;
export const payoff = (move: number, other: number) => turn(move, 1 - other) - 1;
export const anyMove = (random: () => number) => Math.floor(random() * 3);
export const ago = (moves: number[], rounds = 1) => moves[moves.length - rounds] ?? 0;
export const largest = (values: number[]) => values.indexOf(Math.max(...values));

export function largestAtRandom(values: number[], random: () => number): number {
  const most = Math.max(...values);
  const tied = MOVES.filter((move) => values[move] === most);
  return tied[Math.floor(random() * tied.length)];
}

export function weighted(weights: number[], random: () => number): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}

/** What each move would gain against these counts of the other side's moves. */
export const gains = (counts: number[]) =>
  MOVES.map((move) => counts[turn(move, -1)] - counts[turn(move, 1)]);

/** Plays at random while `isLosing`, given its lead and the round; with `forGood`, ever after. */
export const bailing =
  (
    sparring: Sparring,
    isLosing: (lead: number, round: number) => boolean,
    forGood = false,
  ): Sparring =>
  (random) => {
    const player = sparring(random);
    let lead = 0;
    let hasBailed = false;
    return (mine, theirs) => {
      lead += payoff(ago(mine), ago(theirs));
      hasBailed = (forGood && hasBailed) || isLosing(lead, mine.length);
      const move = player(mine, theirs);
      return hasBailed ? anyMove(random) : move;
    };
  };

export const noisy =
  (sparring: Sparring, noise: number): Sparring =>
  (random) => {
    const player = sparring(random);
    return (mine, theirs) => {
      const move = player(mine, theirs);
      return random() < noise ? anyMove(random) : move;
    };
  };
