// Players that choose among other players by how those would have done.
import { beatLikeliestFixedTies, bestReply, mirrored, type Model } from "./modellers.ts";
import { ago, largest, MOVES, payoff, turn, weighted, type Sparring } from "./player.ts";
import { biased } from "./simple.ts";

/** Running scores of a list of candidates: over a window of rounds if `memory` > 1, else fading. */
function scoreboard(memory: number) {
  const past: number[][] = [];
  let scores: number[] = [];
  return (results: number[]) => {
    past.push(results);
    const leaving = memory > 1 ? past[past.length - 1 - memory] : undefined;
    const keep = Math.min(memory, 1);
    scores = results.map(
      (result, index) => keep * (scores[index] ?? 0) + result - (leaving?.[index] ?? 0),
    );
    return scores;
  };
}

interface Ensemble {
  readonly parts: Sparring[];
  /** Each picks a leader; with several, the one whose leaders have done best is followed. */
  readonly memories: number[];
  /** Whether each part is also tried one and two steps on, to second-guess the opponent. */
  readonly rotate?: boolean;
  /** Draws a part with odds of e to this times its score, in place of taking the leader. */
  readonly softness?: number;
}

export const ensemble =
  ({ parts, memories, rotate = false, softness }: Ensemble): Sparring =>
  (random) => {
    const players = parts.map((part) => part(random));
    const boards = memories.map(scoreboard);
    const topBoard = scoreboard(1);
    const spread = (moves: number[]) =>
      rotate ? moves.flatMap((move) => MOVES.map((steps) => turn(move, steps))) : moves;
    const pick = (scores: number[]) => {
      if (!softness) return largest(scores);
      const most = Math.max(...scores);
      return weighted(
        scores.map((score) => Math.exp(softness * (score - most))),
        random,
      );
    };
    let moves: number[] | undefined;
    let leaders: number[] | undefined;
    return (mine, theirs) => {
      const judge = (before: number[] | undefined, now: number[]) =>
        before?.map((move) => payoff(move, ago(theirs))) ?? now.map(() => 0);
      const next = spread(players.map((player) => player(mine, theirs)));
      const results = judge(moves, next);
      const picks = boards.map((board) => next[pick(board(results))]);
      const nextLeaders = boards.length > 1 ? spread(picks) : picks;
      const choice = nextLeaders[largest(topBoard(judge(leaders, nextLeaders)))];
      [moves, leaders] = [next, nextLeaders];
      return choice;
    };
  };

/** In the manner of Iocaine Powder: each model from both seats and every rotation, and chance. */
export const metaPredictor = (models: Model[], memories: number[], byGain = false): Sparring =>
  ensemble({
    parts: [
      biased(1, 1, 1),
      ...models
        .flatMap((model) => [model, mirrored(model)])
        .map(byGain ? bestReply : beatLikeliestFixedTies),
    ],
    memories,
    rotate: true,
  });
