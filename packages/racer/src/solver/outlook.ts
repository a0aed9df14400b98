// Picks the method for a contest: independent racers, the joint table, or the approximation.
import { RacerError } from "../error.ts";
import { advance, copyMoment, NOBODY, racerToRoll } from "../moment.ts";
import { hasChoices, prefersSuper, settledSpeed, strategyAt, type Contest } from "../strategy.ts";
import { FACES, outcomes, type Speed } from "../turn.ts";
import { solveIndependently, SPRINT_RANGE } from "./independent.ts";
import { solveJointly } from "./joint.ts";

/** Bounds the approximation's work, which is each racer's rounds times its states. */
const MAX_SQUARED_DISTANCES = 25_000_000;

/** Each racer's chance of winning now and after either speed, in a race that is not over. */
export interface Outlook {
  readonly now: readonly number[];
  readonly after: Readonly<Record<Speed, readonly number[]>>;
  /** The speed to advise. */
  readonly speed: Speed;
  readonly approximate: boolean;
}

/** Each racer's exact chance of winning, or `undefined` if that is too large to solve. */
export function exactWins(contest: Contest): readonly number[] | undefined {
  if (contest.seat === NOBODY) return contest.racers.map(({ status }) => Number(status === "won"));
  if (!isFixed(contest)) return solveJointly(contest)?.wins;
  return solveIndependently(contest)(ownSpeed(contest) ?? "NORMAL");
}

export function outlookOf(contest: Contest): Outlook {
  return (isFixed(contest) ? undefined : jointOutlook(contest)) ?? independentOutlook(contest);
}

/**
 * The speed of the racer to roll, by its own strategy. A race whose `start` is too large is played
 * by the approximation to its end, because a table for its middle would serve no other race.
 */
export function chooser(start: Contest): (contest: Contest) => Speed {
  let isExact: boolean | undefined;
  return (contest) => {
    const settled = ownSpeed(contest);
    if (settled) return settled;
    isExact ??= solveJointly(start) !== undefined;
    const exact = isExact ? solveJointly(contest)?.speed : undefined;
    return exact ?? (isFarOut(contest) ? "NORMAL" : independentOutlook(contest).speed);
  };
}

function isFixed(contest: Contest): boolean {
  const { rules, racers } = contest;
  return !racers.some((racer, seat) => hasChoices(rules, strategyAt(contest, seat), racer));
}

function ownSpeed(contest: Contest): Speed | undefined {
  return settledSpeed(contest.rules, strategyAt(contest, contest.seat), racerToRoll(contest));
}

function isFarOut(contest: Contest): boolean {
  return contest.rules.finishLine - racerToRoll(contest).position > SPRINT_RANGE;
}

function betterSpeed(contest: Contest, after: Outlook["after"]): Speed {
  const own = (speed: Speed) => after[speed][contest.seat] ?? 0;
  return (
    settledSpeed(contest.rules, "optimal", racerToRoll(contest)) ??
    (prefersSuper(own("NORMAL"), own("SUPER")) ? "SUPER" : "NORMAL")
  );
}

function jointOutlook(contest: Contest): Outlook | undefined {
  // Solved first, so that the one table also answers for what follows.
  const solved = solveJointly(contest);
  const NORMAL = solved && exactWinsAfter(contest, "NORMAL");
  const SUPER = NORMAL && exactWinsAfter(contest, "SUPER");
  if (!SUPER) return undefined;
  const after = { NORMAL, SUPER };
  const speed = ownSpeed(contest) ? betterSpeed(contest, after) : solved.speed;
  return { now: solved.wins, after, speed, approximate: false };
}

function exactWinsAfter(contest: Contest, speed: Speed): number[] | undefined {
  const racer = racerToRoll(contest);
  let sums = contest.racers.map(() => 0);
  for (const turn of outcomes(contest.rules, racer, speed, racer.name)) {
    const wins = exactWins({ ...contest, ...advance(copyMoment(contest), turn) });
    if (!wins) return undefined;
    sums = sums.map((sum, seat) => sum + (wins[seat] ?? 0));
  }
  return sums.map((sum) => sum / FACES);
}

export function independentOutlook(contest: Contest): Outlook {
  const approximate = !isFixed(contest);
  if (approximate) checkDistances(contest);
  const winsAfter = solveIndependently(contest);
  const after = { NORMAL: winsAfter("NORMAL"), SUPER: winsAfter("SUPER") };
  const own = ownSpeed(contest);
  const speed = !own && isFarOut(contest) ? "NORMAL" : betterSpeed(contest, after);
  return { now: after[own ?? speed], after, speed, approximate };
}

function checkDistances({ rules, racers }: Contest): void {
  const squares = racers.reduce((sum, { position }) => sum + (rules.finishLine - position) ** 2, 0);
  if (squares <= MAX_SQUARED_DISTANCES) return;
  throw new RacerError(
    "LIMIT_EXCEEDED",
    `${racers.length} racers this far from the line are too many even to approximate: their squared distances add up to ${squares}; the limit is ${MAX_SQUARED_DISTANCES}`,
  );
}
