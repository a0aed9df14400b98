// Players that build one model of their opponent.
import {
  ago,
  anyMove,
  gains,
  largest,
  largestAtRandom,
  MOVES,
  turn,
  weighted,
  type Sparring,
} from "./player.ts";

/** Counts of the opponent's next move, given both histories. */
export type Model = () => (mine: number[], theirs: number[]) => number[];

/** Counts what followed the same moves at the given lags, of the opponent and of itself. */
export const markov =
  (theirLags: number[], myLags: number[] = [], keep = 1): Model =>
  () => {
    const rows = new Map<number, number[]>();
    let row = [0, 0, 0];
    return (mine, theirs) => {
      if (theirs.length > 0) {
        for (const move of MOVES) row[move] *= keep;
        row[ago(theirs)]++;
      }
      let key = 0;
      for (const lag of theirLags) key = key * 3 + ago(theirs, lag);
      for (const lag of myLags) key = key * 3 + ago(mine, lag);
      row = rows.get(key) ?? [0, 0, 0];
      rows.set(key, row);
      return row;
    };
  };

export const upTo = (order: number) => Array.from({ length: order }, (_, lag) => lag + 1);

export const recentWindow =
  (length: number): Model =>
  () =>
  (_, theirs) =>
    MOVES.map((move) => theirs.slice(-length).filter((thrown) => thrown === move).length);

/** Counts the opponent's steps from one move to the next. */
export const steps: Model = () => {
  const counts = [0, 0, 0];
  return (_, theirs) => {
    counts[turn(ago(theirs), -ago(theirs, 2))]++;
    return MOVES.map((move) => counts[turn(move, -ago(theirs))]);
  };
};

/** The move that followed the longest, then latest, earlier run like the present one. */
export const historyMatch =
  (side: "mine" | "theirs" | "both", reach = Infinity): Model =>
  () => {
    const runs: number[] = [];
    return (mine, theirs) => {
      const last = mine.length - 1;
      let [best, longest] = [-1, 0];
      for (let end = last - 1; end >= Math.max(0, last - reach); end--) {
        const isSame =
          (side === "theirs" || mine[end] === mine[last]) &&
          (side === "mine" || theirs[end] === theirs[last]);
        runs[end] = isSame ? (runs[end - 1] ?? 0) + 1 : 0;
        if (runs[end] > longest) [best, longest] = [end, runs[end]];
      }
      return MOVES.map((move) => Number(best >= 0 && move === theirs[best + 1]));
    };
  };

const combine =
  (merge: (rows: number[][]) => number[]) =>
  (...models: Model[]): Model =>
  () => {
    const parts = models.map((model) => model());
    return (mine, theirs) => merge(parts.map((part) => part(mine, theirs)));
  };
const total = (row: number[]) => row[0] + row[1] + row[2];
const add = (rows: number[][]) =>
  MOVES.map((move) => rows.reduce((sum, row) => sum + row[move], 0));

export const summed = combine(add);
export const voted = combine((rows) =>
  add(rows.map((row) => row.map((count) => count / (total(row) + 1)))),
);
export const lastInformed = combine((rows) => rows.findLast((row) => total(row) > 0) ?? rows[0]);
export const surest = combine(
  (rows) => rows[largest(rows.map((row) => Math.max(...gains(row)) / (total(row) + 4)))],
);
const topShare = (row: number[], doubt: number) =>
  (Math.max(...row) + doubt) / (total(row) + 3 * doubt);
export const mostLopsided = combine(
  (rows) => rows[largest(rows.map((row) => topShare(row, 0.01)))],
);
export const firstConvinced = combine(
  (rows) => rows.find((row) => topShare(row, 1) > 0.45) ?? [0, 0, 0],
);

/** The same model, turned on itself: what the opponent may expect of it. */
export const mirrored =
  (model: Model): Model =>
  () => {
    const counts = model();
    return (mine, theirs) => counts(theirs, mine);
  };

const answering =
  (answer: (counts: number[], random: () => number) => number) =>
  (model: Model): Sparring =>
  (random) => {
    const counts = model();
    return (mine, theirs) => answer(counts(mine, theirs), random);
  };

export const beatLikeliest = answering((counts, random) =>
  turn(largestAtRandom(counts, random), 1),
);
export const beatLikeliestFixedTies = answering((counts) =>
  turn(2 - largest(counts.toReversed()), 1),
);
export const bestReply = answering((counts, random) => largestAtRandom(gains(counts), random));
export const beatSample = answering((counts, random) =>
  total(counts)
    ? turn(
        weighted(
          counts.map((count) => count ** 2),
          random,
        ),
        1,
      )
    : anyMove(random),
);
export const throwRarest = answering((counts, random) =>
  largestAtRandom(
    counts.map((count) => -count),
    random,
  ),
);
export const beatRarest = answering((counts) => turn(largest(counts.map((count) => -count)), 1));
export const secondGuess = answering((counts, random) => turn(largestAtRandom(counts, random), 2));

/** A perceptron over the last `lags` rounds, trained on its mistakes. */
export const perceptron =
  (lags: number): Model =>
  () => {
    const weights = Array.from({ length: 6 * lags }, () => [0, 0, 0]);
    let active: number[][] = [];
    return (mine, theirs) => {
      const guess = largest(add(active));
      for (const row of active) {
        row[ago(theirs)]++;
        row[guess]--;
      }
      active = upTo(lags).flatMap((lag) => [
        weights[6 * (lag - 1) + ago(mine, lag)],
        weights[6 * (lag - 1) + 3 + ago(theirs, lag)],
      ]);
      return add(active);
    };
  };
