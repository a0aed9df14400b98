import { ensemble, metaPredictor } from "./ensembles.ts";
import {
  beatLikeliest,
  beatLikeliestFixedTies,
  beatRarest,
  beatSample,
  bestReply,
  firstConvinced,
  mostLopsided,
  historyMatch,
  lastInformed,
  markov,
  mirrored,
  perceptron,
  recentWindow,
  secondGuess,
  steps,
  summed,
  surest,
  throwRarest,
  upTo,
  voted,
} from "./modellers.ts";
import { bailing, noisy, type Sparring } from "./player.ts";
import {
  biased,
  byOutcome,
  cycle,
  dancer,
  deBruijn,
  driftingBias,
  driftingSum,
  echo,
  longCycle,
  neverTheSameRun,
  prose,
  reflexTable,
  reinforced,
  restless,
  thirdMove,
  shiftingSum,
  stepper,
  switching,
} from "./simple.ts";

const frequency = markov([]);
const pairs = (order: number, keep = 1) => markov(upTo(order), upTo(order), keep);
const ownRuns = (order: number, keep = 1) => markov(upTo(order), [], keep);
const matchers = (...reaches: number[]) =>
  reaches.flatMap((reach) =>
    (["mine", "theirs", "both"] as const).map((side) => historyMatch(side, reach)),
  );
const constants = [0, 1, 2].map((move) => cycle([move]));
const behindBy = (margin: number) => (lead: number) => lead < -margin;
const behindByChance = (lead: number, round: number) => lead < -Math.sqrt(round);

const TEXT =
  "A parlour game needs no board and no luck to speak of, only two people who each believe that " +
  "they can tell what the other will do next. Most of them are wrong, and the ones who are right " +
  "seldom know why. Ask somebody to be random and they will avoid repeating themselves, lean on " +
  "whatever won a moment ago, and abandon whatever lost. A program that keeps count needs nothing " +
  "more than patience; the hard part begins when the other side is keeping count as well, because " +
  "every habit that you exploit becomes a habit of your own, which can be exploited in its turn. " +
  "So the careful player wins slowly, watches the score, and reaches for the dice when it slips.";

/** The opponents that `champion` was designed and tuned against. */
export const tuningField: Record<string, Sparring> = {
  uniform: biased(1, 1, 1),
  constant: cycle([0]),
  "biased 20/20/60": biased(1, 1, 3),
  "cycle of 3": cycle([0, 1, 2]),
  "cycle of 47": longCycle(47),
  "prose, repeated": prose(TEXT),
  "de Bruijn strings": deBruijn(3),
  "never repeats": stepper(0, 1, 1),
  "seldom repeats": stepper(1, 4, 4),
  "evens its counts": noisy(throwRarest(mirrored(frequency)), 0.3),
  "two-step dancer": dancer(2),
  "beats the last move": echo(1, 1),
  "win-stay lose-shift": noisy(byOutcome(2, 1, 0), 0.2),
  "drifting copy": noisy(driftingSum(0, 120), 0.5),
  "drifting sum": noisy(driftingSum(1, 180), 0.5),
  "sum that shifts when losing": noisy(shiftingSum(3), 0.2),
  "beats the commonest": beatLikeliestFixedTies(frequency),
  "beats the rarest": beatRarest(frequency),
  "counts steps, bails": bailing(bestReply(steps), behindBy(40)),
  "last pair, bails for good": bailing(beatLikeliestFixedTies(pairs(1)), behindBy(40), true),
  "Markov 2, fading": beatLikeliest(ownRuns(2, 0.9)),
  "Markov 5": beatLikeliest(ownRuns(5)),
  "summed orders": beatLikeliest(
    summed(
      frequency,
      ...[1, 2, 3].flatMap((order) => [ownRuns(order), markov([], upTo(order))]),
      markov([1], [2]),
    ),
  ),
  "summed pair runs": beatLikeliest(summed(...upTo(6).map((order) => pairs(order)))),
  "sampled Markov 2": beatSample(ownRuns(2, 0.95)),
  "voting lags, bails": bailing(
    bestReply(voted(...upTo(6).map((lag) => markov([lag], [lag])))),
    behindByChance,
  ),
  "longest pair context": bestReply(
    lastInformed(frequency, ...upTo(5).map((order) => pairs(order))),
  ),
  "summed odd lags": beatLikeliest(
    summed(markov([2]), markov([1, 3]), markov([], [1], 0.99), markov([2], [1]), ownRuns(1), steps),
  ),
  "voting, recent first": bestReply(
    voted(recentWindow(30), ownRuns(1, 0.95), ownRuns(2, 0.8), pairs(1, 0.97), pairs(2, 0.7)),
  ),
  "most lopsided context": bestReply(
    mostLopsided(
      markov([1], [1], 0.85),
      ownRuns(1, 0.94),
      markov([], [1], 0.94),
      markov([], [], 0.98),
    ),
  ),
  "first convincing model": beatLikeliest(
    firstConvinced(recentWindow(20), ownRuns(3), mirrored(ownRuns(3))),
  ),
  "voting lags": beatLikeliest(voted(...upTo(10).map((lag) => markov([lag], [lag])))),
  restless,
  reinforced,
  "expects the third move": thirdMove,
  "history matcher": beatLikeliest(historyMatch("theirs")),
  perceptron: beatLikeliestFixedTies(perceptron(2)),
  "best of simple replies": ensemble({
    parts: [
      biased(1, 1, 1),
      ...constants,
      echo(1, 2),
      stepper(0, 0, 1),
      secondGuess(mirrored(frequency)),
    ],
    memories: [50],
  }),
  "lottery of counters": ensemble({
    parts: [
      biased(1, 1, 1),
      ...[frequency, ownRuns(1), markov([], [1])].map(beatLikeliestFixedTies),
    ],
    memories: [0.9],
    softness: 0.2,
  }),
  "best order lately": ensemble({
    parts: [
      biased(1, 1, 1),
      bestReply(frequency),
      ...upTo(4).map((order) => bestReply(pairs(order, 0.98))),
    ],
    memories: [200],
  }),
  "surest lag, rotated, bails": bailing(
    ensemble({
      parts: [
        bestReply(
          surest(
            ...upTo(8).flatMap((lag) => [markov([lag], [lag]), markov([lag]), markov([], [lag])]),
          ),
        ),
      ],
      memories: [0.95],
      rotate: true,
    }),
    behindByChance,
  ),
  "switches every 100": switching(
    100,
    echo(1, 1),
    biased(3, 1, 1),
    beatLikeliest(ownRuns(1)),
    longCycle(5),
  ),
  "meta-predictor, one memory": metaPredictor(matchers(1000), [0.97]),
  "meta-predictor, Iocaine-like": metaPredictor(
    [...matchers(1000, 100, 10, 5), frequency, ...[100, 10, 5, 1].map(recentWindow)],
    [1, 100, 10, 5, 2],
  ),
  "meta-predictor, counts": metaPredictor(
    [frequency, ownRuns(1, 0.9), pairs(1, 0.9), ownRuns(2), pairs(2)],
    [0.99, 0.9],
    true,
  ),
};

/** Opponents that played no part in any choice of design or constant. */
export const heldOutField: Record<string, Sparring> = {
  "biased 45/35/20": biased(9, 7, 4),
  "cycle of 7, noisy": noisy(longCycle(7), 0.25),
  "cycle of 200": longCycle(200),
  "no run of 3 twice": neverTheSameRun(2),
  "mostly steps down": stepper(1, 1, 2),
  "three-step dancer": dancer(3),
  "echo of 3 rounds ago": noisy(echo(3, 2), 0.1),
  "win-shift lose-stay": noisy(byOutcome(0, 2, 1), 0.4),
  "drifting bias": driftingBias(0.4),
  "drifting difference": noisy(driftingSum(2, 75), 0.3),
  "changing reflexes": noisy(reflexTable(150), 0.15),
  "beats the last 20": beatLikeliest(recentWindow(20)),
  "evens its last 12": throwRarest(mirrored(recentWindow(12))),
  "second-guesses its own runs": secondGuess(mirrored(ownRuns(1))),
  "Markov 3, bails": bailing(bestReply(ownRuns(3)), behindBy(20)),
  "Markov on its own moves": bestReply(markov([], [1, 2], 0.97)),
  "voting orders": beatLikeliest(voted(...upTo(4).map((order) => ownRuns(order)), pairs(1))),
  "surest order": bestReply(
    surest(frequency, ...upTo(3).flatMap((order) => [ownRuns(order), pairs(order)])),
  ),
  "sampled pairs": beatSample(pairs(1, 0.9)),
  "pair history matcher, bails for good": bailing(
    beatLikeliest(historyMatch("both", 300)),
    behindBy(60),
    true,
  ),
  "perceptron of 5 rounds": noisy(beatLikeliest(perceptron(5)), 0.1),
  "lottery of patterns": ensemble({
    parts: [...constants, echo(1, 0), stepper(1, 0, 0), ...[2, 3, 4, 5].map(longCycle)],
    memories: [0.99],
    rotate: true,
    softness: 0.15,
  }),
  "switches every 30": switching(30, byOutcome(1, 1, 0), beatLikeliest(frequency), echo(2, 0)),
  "meta-predictor, quick": metaPredictor([...matchers(200), ownRuns(1, 0.8), steps], [0.85]),
  "meta-predictor, Greenberg-like": metaPredictor(
    [
      ...matchers(1000, 50),
      ...[1000, 30, 3].map(recentWindow),
      ...upTo(3).flatMap((order) => [ownRuns(order), pairs(order)]),
    ],
    [1, 50, 20, 5],
    true,
  ),
  "meta-predictor, bails": bailing(
    metaPredictor([...matchers(1000), pairs(1), pairs(2)], [1, 0.9]),
    behindByChance,
  ),
};
