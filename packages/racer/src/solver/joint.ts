// Finds the table that answers for a contest: a kept one if it reaches that far, or else a new one.
import { canFinish, strategyAt, type Contest } from "../strategy.ts";
import type { Rules, Speed } from "../turn.ts";
import { buildLane, mayStay, shareLanes, type Lane } from "./lane.ts";
import { sizeOf, Table, type Layout } from "./table.ts";

/** The most chances that one table, and that all kept tables together, may hold: 128 MiB. */
export const MAX_CHANCES = 2 ** 24;
const MAX_KEPT_TABLES = 16;

interface Plan extends Layout {
  /** The race's seats that the lanes stand for: those that could still win. */
  readonly seats: readonly number[];
}

interface Solved extends Plan, Pick<Contest, "rules" | "strategies"> {
  readonly table: Table;
}

/** Most recently used first. */
const kept: Solved[] = [];

/**
 * Each racer's exact chance in a race that is not over, and the speed that the racer to roll takes
 * if it can still win. `undefined`, and at once, if the table would be too large.
 */
export function solveJointly(contest: Contest): { wins: number[]; speed: Speed } | undefined {
  const solved = takeKept(contest) ?? solveAnew(contest);
  if (!solved) return undefined;
  kept.unshift(solved);
  const { seats, table } = solved;
  // Seats that were left out only pass the die on.
  const roller = seats.findIndex((seat) => seat >= contest.seat);
  const { wins, speed } = table.read(statesIn(solved, contest), Math.max(0, roller));
  return { wins: contest.racers.map((_, seat) => wins[seats.indexOf(seat)] ?? 0), speed };
}

function takeKept(contest: Contest): Solved | undefined {
  const index = kept.findIndex((solved) => covers(solved, contest));
  return index < 0 ? undefined : kept.splice(index, 1)[0];
}

function solveAnew(contest: Contest): Solved | undefined {
  const plan = planFor(contest);
  if (!plan) return undefined;
  const room = MAX_CHANCES - sizeOf(plan);
  while (kept.length >= MAX_KEPT_TABLES || kept.reduce((sum, old) => sum + sizeOf(old), 0) > room) {
    kept.pop();
  }
  return { ...plan, rules: contest.rules, strategies: contest.strategies, table: new Table(plan) };
}

function covers(solved: Solved, contest: Contest): boolean {
  const { rules, racers, strategies } = contest;
  return (
    isSameRules(solved.rules, rules) &&
    solved.strategies.length === strategies.length &&
    solved.strategies.every((strategy, seat) => strategy === strategies[seat]) &&
    !statesIn(solved, contest).includes(-1) &&
    racers.every(
      (racer, seat) =>
        solved.seats.includes(seat) || !canFinish(rules, strategyAt(contest, seat), racer),
    )
  );
}

function isSameRules(a: Rules, b: Rules): boolean {
  return (
    a.finishLine === b.finishLine && a.superDamage === b.superDamage && a.crashAt === b.crashAt
  );
}

function statesIn({ seats, lanes }: Plan, { racers }: Contest): number[] {
  return seats.map((seat, index) => {
    const racer = racers[seat];
    return racer ? (lanes[index]?.stateOf(racer) ?? -1) : -1;
  });
}

/** The smaller of two layouts: a lane for each racer, or lanes shared so that rotations coincide. */
function planFor(contest: Contest): Plan | undefined {
  const { rules } = contest;
  const entrants = contest.racers
    .map((car, seat) => ({ car, seat, strategy: strategyAt(contest, seat) }))
    .filter(({ strategy, car }) => canFinish(rules, strategy, car));
  const seats = entrants.map(({ seat }) => seat);

  const apart = { seats, lanes: [] as Lane[], period: seats.length };
  for (const { strategy, car } of entrants) {
    if (sizeOf(apart) <= MAX_CHANCES) apart.lanes.push(buildLane(rules, strategy, [car]));
  }

  const laneOf = shareLanes(rules, entrants);
  const lanes = entrants.map(({ strategy }) => laneOf(strategy));
  const shared = { seats, lanes, period: periodOf(lanes) };
  const plans = [...new Set(lanes)].some(mayStandOff) ? [apart] : [apart, shared];
  return plans
    .filter((plan) => sizeOf(plan) <= MAX_CHANCES)
    .sort((a, b) => sizeOf(a) - sizeOf(b))[0];
}

function periodOf(lanes: readonly Lane[]): number {
  const repeatsAfter = (period: number) =>
    lanes.every((lane, seat) => lane === lanes[(seat + period) % lanes.length]);
  let period = 1;
  while (!repeatsAfter(period)) period++;
  return period;
}

/** Racers who may stay put and have a choice can settle it unalike, even from like positions. */
function mayStandOff(lane: Lane): boolean {
  return lane.steps.some((steps, state) => steps.length > 1 && mayStay(lane, state));
}
