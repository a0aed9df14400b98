// Odds for racers who do not watch each other. Each has a run of hazards: for each round, its chance
// of finishing on that turn if it has not yet. Those combine in one pass, for any number of racers.
//
// That is exact for fixed strategies. It is also the approximation for optimal racers: each follows
// the plan, by its own state and the round, that does best against the others' hazards, and so does
// not react to their later rolls. Planning again every turn gives most of that back.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction */
import { racerToRoll } from "../moment.ts";
import { hasChoices, prefersSuper, strategyAt, type Contest } from "../strategy.ts";
import { carAfter, FACES, outcomes, speeds, type Car, type Speed } from "../turn.ts";
import { shareLanes, type Lane, type Step } from "./lane.ts";

/** A racer who is still on the track with a chance below this is followed no further. */
const NEGLIGIBLE = 1e-17;
/** The most times that each racer plans against the others' latest plans. More gains little. */
const MAX_SWEEPS = 4;
/** The plans consider SUPER this near the line. The longest sprint, 6 + 5 + … + 1, is 21. */
export const SPRINT_RANGE = 24;

/** For each round, the states in which to go SUPER. Elsewhere, the first step. */
type Plan = readonly (readonly number[])[];

interface Runner {
  readonly lane: Lane;
  readonly car: Car;
  readonly hasChoices: boolean;
  plan: Plan;
  hazards: readonly number[];
}

/** Each racer's chance of winning if the racer to roll takes a speed, in a race that is not over. */
export function solveIndependently(contest: Contest): (speed: Speed) => number[] {
  const { rules, racers, seat } = contest;
  const roller = racerToRoll(contest);
  const nextCars = (speed: Speed) =>
    outcomes(rules, roller, speed)
      .filter(({ win }) => !win)
      .map(carAfter);
  const entrants = racers.map((_, order) => {
    const index = (seat + order) % racers.length;
    return { strategy: strategyAt(contest, index), car: racers[index]! };
  });
  const laneOf = shareLanes(rules, [
    ...entrants,
    ...speeds.flatMap(nextCars).map((car) => ({ strategy: strategyAt(contest, seat), car })),
  ]);

  const known = new Map<string, readonly number[]>();
  const runners = entrants.map(({ strategy, car }): Runner => {
    const lane = laneOf(strategy);
    const key = `${strategy} ${lane.stateOf(car)}`;
    const hazards = known.get(key) ?? hazardsOf(lane, [car], []);
    known.set(key, hazards);
    return { lane, car, hasChoices: hasChoices(rules, strategy, car), plan: [], hazards };
  });
  let isSettled = !runners.some((runner) => runner.hasChoices);
  for (let sweep = 0; sweep < MAX_SWEEPS && !isSettled; sweep++) isSettled = !replan(runners);

  const { lane, plan } = runners[0]!;
  return (speed) => {
    const cars = nextCars(speed);
    const first = [1 - cars.length / FACES, ...hazardsOf(lane, cars, plan.slice(1))];
    const wins = winsOf([first, ...runners.slice(1).map(({ hazards }) => hazards)]);
    return racers.map((_, index) => wins[(index - seat + racers.length) % racers.length]!);
  };
}

/** The hazards of a racer who is equally likely to start as each of `cars`. */
function hazardsOf(lane: Lane, cars: readonly Car[], plan: Plan): number[] {
  const chances = zeros(lane.steps.length);
  for (const car of cars) chances[lane.stateOf(car)]! += 1 / cars.length;
  const hazards = [];
  for (let round = 0; ; round++) {
    const sprints = plan[round];
    let running = 0;
    let finishing = 0;
    let remaining = 0;
    // No step leads to a higher state, so going upwards moves each chance once.
    for (let state = 0; state < chances.length; state++) {
      const chance = chances[state]!;
      if (chance === 0) continue;
      if (state !== lane.out) running += chance;
      const { wins, targets, faces } = lane.steps[state]![sprints?.includes(state) ? 1 : 0]!;
      chances[state] = 0;
      finishing += (chance * wins) / FACES;
      remaining += (chance * (FACES - wins)) / FACES;
      for (let index = 0; index < targets.length; index++) {
        chances[targets[index]!]! += (chance * faces[index]!) / FACES;
      }
    }
    if (running < NEGLIGIBLE) return hazards;
    hazards.push(finishing / (finishing + remaining));
  }
}

/** Each racer's chance of finishing first, from their hazards in the order of rolling. */
function winsOf(field: readonly (readonly number[])[]): number[] {
  const wins = field.map(() => 0);
  const rounds = Math.max(...field.map((hazards) => hazards.length));
  for (let round = 0, undecided = 1; round < rounds; round++) {
    field.forEach((hazards, order) => {
      const hazard = hazards[round] ?? 0;
      wins[order]! += undecided * hazard;
      undecided *= 1 - hazard;
    });
  }
  return wins;
}

/** Gives each racer its best plan against the others, the roller last. Says if anything changed. */
function replan(runners: readonly Runner[]): boolean {
  // A sprint begun in the last round lasts no more turns than the die has faces.
  const rounds = Math.max(...runners.map(({ hazards }) => hazards.length)) + FACES;
  const without = (spared: readonly number[], { hazards }: Runner) =>
    spared.map((chance, round) => chance * (1 - (hazards[round] ?? 0)));
  // For each round, the chance that none of those before a racer, and none after it, finishes.
  let after = zeros(rounds + 1).fill(1);
  const befores = [after];
  for (const runner of runners) befores.push(without(befores.at(-1)!, runner));

  let changed = false;
  for (let order = runners.length - 1; order >= 0; order--) {
    const runner = runners[order]!;
    if (runner.hasChoices) {
      const before = befores[order]!;
      const anotherTurn = after
        .slice(0, rounds)
        .map((chance, round) => chance * before[round + 1]!);
      runner.plan = bestPlan(runner.lane, anotherTurn);
      const hazards = hazardsOf(runner.lane, [runner.car], runner.plan);
      changed ||= hazards.some((hazard, round) => hazard !== runner.hazards[round]);
      runner.hazards = hazards;
    }
    after = without(after, runner);
  }
  return changed;
}

/** Backward induction for one racer, given its chance of getting another turn after each round. */
function bestPlan(lane: Lane, anotherTurn: readonly number[]): Plan {
  const values = zeros(lane.countWithin(SPRINT_RANGE));
  const valueOf = ({ wins, targets, faces }: Step, discount: number) => {
    let later = 0;
    for (let index = 0; index < targets.length; index++) {
      later += faces[index]! * values[targets[index]!]!;
    }
    return (wins + discount * later) / FACES;
  };
  const plan: number[][] = [];
  for (let round = anotherTurn.length - 1; round >= 0; round--) {
    const sprints = [];
    // Going downwards, the states that a step leads to still hold the next round's values.
    for (let state = values.length - 1; state >= 0; state--) {
      const steps = lane.steps[state]!;
      const steady = valueOf(steps[0]!, anotherTurn[round]!);
      const sprint = steps[1] ? valueOf(steps[1], anotherTurn[round]!) : 0;
      if (prefersSuper(steady, sprint)) sprints.push(state);
      values[state] = Math.max(steady, sprint);
    }
    plan.push(sprints);
  }
  return plan.reverse();
}

/** These lists are short and many, and a plain array costs far less to make than a typed one. */
function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}
