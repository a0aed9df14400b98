// One racer's possible futures as a small graph. Every state from which the line is out of reach
// is the one state OUT, since neither who wins nor what the others do can depend on it. That takes
// the usual track from 31 states to 19, and leaves no state that a racer can never leave but OUT.
import { canFinish, settledSpeed, type StrategyName } from "../strategy.ts";
import { carAfter, FACES, outcomes, speeds, type Car, type Rules, type Speed } from "../turn.ts";

const OUT = -1;

/** What one speed does from one state, counted in faces of the die. */
export interface Step {
  readonly speed: Speed;
  /** The faces that win. */
  readonly wins: number;
  /** The states that the other faces lead to, from the lowest roll up, and the faces for each. */
  readonly targets: readonly number[];
  readonly faces: readonly number[];
}

export interface Lane {
  /**
   * For each state, the one step that the strategy takes, or NORMAL and SUPER where it must choose.
   * States are ordered so that a step never leads to a higher one.
   */
  readonly steps: readonly (readonly Step[])[];
  /** The state OUT, which is 0 if the lane has it, and otherwise -1. */
  readonly out: number;
  /** How many states lie within `distance` of the line. They are the lowest. */
  countWithin(distance: number): number;
  /** The state of a car that has not won, or -1 if the lane does not reach it. */
  stateOf(car: Car): number;
}

/** The lane of everything that can happen to a racer who starts as any one of `starts`. */
export function buildLane(rules: Rules, strategy: StrategyName, starts: readonly Car[]): Lane {
  // A car that can finish has less damage than the die has faces. Nearer the line is lower.
  const keyOf = (car: Car) =>
    canFinish(rules, strategy, car)
      ? (rules.finishLine + 1 - car.position) * FACES - car.damage
      : OUT;
  const cars = new Map(starts.map((car) => [keyOf(car), car]));
  const stepsByKey = new Map<number, Step[]>();

  const stepFrom = (car: Car, speed: Speed): Step => {
    const step = { speed, wins: 0, targets: [] as number[], faces: [] as number[] };
    for (const turn of outcomes(rules, car, speed)) {
      if (turn.win) {
        step.wins++;
        continue;
      }
      const next = carAfter(turn);
      const key = keyOf(next);
      if (!cars.has(key)) cars.set(key, next);
      if (!step.targets.includes(key)) step.targets.push(key);
      const target = step.targets.indexOf(key);
      step.faces[target] = (step.faces[target] ?? 0) + 1;
    }
    return step;
  };

  // A Map's iteration also visits the entries that are added on the way.
  for (const [key, car] of cars) {
    if (key === OUT) {
      stepsByKey.set(key, [{ speed: "SUPER", wins: 0, targets: [OUT], faces: [FACES] }]);
      continue;
    }
    const settled = settledSpeed(rules, strategy, car);
    stepsByKey.set(
      key,
      (settled ? [settled] : speeds).map((speed) => stepFrom(car, speed)),
    );
  }

  const sorted = [...stepsByKey].sort(([a], [b]) => a - b);
  const states = new Map(sorted.map(([key], state) => [key, state]));
  const stateOfKey = (key: number) => states.get(key) ?? -1;
  return {
    steps: sorted.map(([, steps]) =>
      steps.map(({ speed, wins, targets, faces }) => ({
        speed,
        wins,
        targets: targets.map(stateOfKey),
        faces,
      })),
    ),
    out: stateOfKey(OUT),
    countWithin: (distance) => sorted.findLastIndex(([key]) => key <= (distance + 1) * FACES) + 1,
    stateOf: (car) => stateOfKey(keyOf(car)),
  };
}

/** Whether some roll at the slowest of a state's speeds leaves the racer in that state. */
export function mayStay(lane: Lane, state: number): boolean {
  return lane.steps[state]?.[0]?.targets[0] === state;
}

/** One lane for each strategy, shared by all the racers who follow it. */
export function shareLanes(
  rules: Rules,
  entrants: readonly { readonly strategy: StrategyName; readonly car: Car }[],
): (strategy: StrategyName) => Lane {
  const lanes: Partial<Record<StrategyName, Lane>> = {};
  return (strategy) =>
    (lanes[strategy] ??= buildLane(
      rules,
      strategy,
      entrants.filter((entrant) => entrant.strategy === strategy).map(({ car }) => car),
    ));
}
