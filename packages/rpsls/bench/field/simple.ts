// Players that follow a script or a reflex, and model nobody.
import {
  ago,
  anyMove,
  largestAtRandom,
  MOVES,
  payoff,
  turn,
  weighted,
  type Sparring,
} from "./player.ts";

export const biased =
  (...weights: number[]): Sparring =>
  (random) =>
  () =>
    weighted(weights, random);

export const cycle =
  (moves: number[]): Sparring =>
  () =>
  (mine) =>
    moves[mine.length % moves.length];

export const longCycle =
  (length: number): Sparring =>
  (random) =>
    cycle(Array.from({ length }, () => anyMove(random)))(random);

export const prose = (text: string): Sparring =>
  cycle(Array.from(text, (letter) => letter.charCodeAt(0) % 3));

/** Follows each run of `order` moves with whatever has followed it least, as de Bruijn strings do. */
export const neverTheSameRun =
  (order: number): Sparring =>
  (random) => {
    const seen = new Map<string, number[]>();
    return (mine) => {
      const run = mine.slice(mine.length - order).join("");
      const shortfall = seen.get(run) ?? [0, 0, 0];
      const move = largestAtRandom(shortfall, random);
      shortfall[move]--;
      seen.set(run, shortfall);
      return move;
    };
  };

/** Weights for keeping its move, stepping up and stepping down. */
export const stepper =
  (...weights: number[]): Sparring =>
  (random) =>
  (mine) =>
    turn(ago(mine), weighted(weights, random));

export const echo =
  (lag: number, steps: number): Sparring =>
  () =>
  (_, theirs) =>
    turn(ago(theirs, lag), steps);

/** The steps from its own last move after a loss, a draw and a win. */
export const byOutcome =
  (...steps: number[]): Sparring =>
  () =>
  (mine, theirs) =>
    turn(ago(mine), steps[payoff(ago(mine), ago(theirs)) + 1]);

/** Throws at random at the start of each bar, and then steps that depend on the round. */
export const dancer =
  (bar: number): Sparring =>
  (random) =>
  (mine) =>
    mine.length % bar === 0 ? anyMove(random) : turn(ago(mine), (mine.length + 1) % 3);

export const driftingBias =
  (pace: number): Sparring =>
  (random) => {
    let leanings = [0, 0, 0];
    return () => {
      leanings = leanings.map((leaning) => 0.99 * leaning + pace * (random() - 0.5));
      return weighted(leanings.map(Math.exp), random);
    };
  };

/** Adds up some of the last two moves, plus an offset that shifts every `period` rounds. */
export const driftingSum =
  (ownShare: number, period: number): Sparring =>
  () =>
  (mine, theirs) =>
    turn(ago(theirs) + ownShare * ago(mine), Math.floor(mine.length / period));

/** Adds the last two moves, plus an offset that shifts once it has lost `patience` rounds net. */
export const shiftingSum =
  (patience: number): Sparring =>
  () => {
    let offset = 0;
    let lead = 0;
    return (mine, theirs) => {
      lead += payoff(ago(mine), ago(theirs));
      if (lead <= -patience) [offset, lead] = [turn(offset, -1), 0];
      return turn(ago(mine) + ago(theirs), offset);
    };
  };

/** Follows a table drawn at random from the last round's pair, and draws a new one now and then. */
export const reflexTable =
  (period: number): Sparring =>
  (random) => {
    let table: number[][] = [];
    return (mine, theirs) => {
      if (mine.length % period === 0) table = MOVES.map(() => MOVES.map(() => anyMove(random)));
      return table[ago(mine)][ago(theirs)];
    };
  };

export const switching =
  (period: number, ...parts: Sparring[]): Sparring =>
  (random) => {
    const players = parts.map((part) => part(random));
    return (mine, theirs) =>
      players.map((player) => player(mine, theirs))[
        Math.floor(mine.length / period) % parts.length
      ];
  };

/** One de Bruijn string after another: in each, every run of `order` + 1 moves comes just once. */
export const deBruijn =
  (order: number): Sparring =>
  (random) => {
    const states = 3 ** order;
    const string: number[] = [];
    return () => {
      if (string.length === 0) {
        const exits = Array.from({ length: states }, () => [...MOVES]);
        const walk = (state: number) => {
          while (exits[state].length > 0) {
            const [move] = exits[state].splice(Math.floor(random() * exits[state].length), 1);
            walk((3 * state + move) % states);
            string.push(move);
          }
        };
        walk(Math.floor(random() * states));
      }
      return string.pop();
    };
  };

/** Walks a random map from its own last move, and draws a new map sooner the more it loses. */
export const restless: Sparring = (random) => {
  let map = [0, 0, 0];
  let unrest = 1;
  return (mine, theirs) => {
    unrest += 0.04 * (1 - payoff(ago(mine), ago(theirs)));
    if (random() < unrest) [map, unrest] = [MOVES.map(() => anyMove(random)), 0];
    return map[ago(mine)];
  };
};

/** Makes a move likelier after the same pair when it wins, and rarer when it does not. */
export const reinforced: Sparring = (random) => {
  const urges = Array.from({ length: 9 }, () => [1, 1, 1]);
  let row = urges[0];
  return (mine, theirs) => {
    row[ago(mine)] *= [0.7, 0.85, 1.6][payoff(ago(mine), ago(theirs)) + 1];
    row = urges[3 * ago(mine) + ago(theirs)];
    return weighted(row, random);
  };
};

/** Expects a change of move to be followed by the third move, and otherwise has no opinion. */
export const thirdMove: Sparring = (random) => (_, theirs) =>
  ago(theirs) === ago(theirs, 2) ? anyMove(random) : turn(-ago(theirs) - ago(theirs, 2), 1);
