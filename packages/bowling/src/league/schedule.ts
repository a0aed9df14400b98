import { checkInteger, checkName, checkOptions } from "@parlour/kit";
import { checkList } from "../check.ts";
import { BowlingError } from "../error.ts";
import { checkWeek, MAX_LANE } from "./rules.ts";

export const MAX_TEAMS = 500;

/** Who meets whom in one week, and where. */
export interface Pairing {
  /** The odd lane and the even one, in the order of the teams. */
  readonly lanes: readonly [number, number];
  /** The second is `null` for a bye. */
  readonly teams: readonly [string, string | null];
}

/** What {@link schedule} lays out. */
export interface ScheduleOptions {
  /** Two or more names. In week 1 the first meets the second, the third the fourth, and so on. */
  readonly teams: readonly string[];
  /** How many weeks. */
  readonly weeks: number;
  /** The lowest lane: 1 by default. */
  readonly firstLane?: number | undefined;
}

/** Each week's matches. Every pair meets once before any meets twice, and teams move round the lanes. */
export function schedule(options: ScheduleOptions): Pairing[][] {
  const given = checkOptions(BowlingError, options, ["teams", "weeks", "firstLane"]);
  const names = checkList("teams", given.teams);
  checkInteger(BowlingError, "The number of teams", names.length, 2, MAX_TEAMS);
  const taken = new Set<string>();
  const teams = names.map((name, at) => checkName(BowlingError, `Team ${at + 1}`, name, taken));
  const weeks = checkWeek("weeks", given.weeks);
  const { firstLane = 1 } = given;
  const lane = checkInteger(BowlingError, "firstLane", firstLane, 1, MAX_LANE);
  return roundRobin(teams, weeks).map((pairs) => onLanes(pairs, lane));
}

/** Two teams, where `null` is a bye or a team that has left. */
export type Pair = readonly [string | null, string | null];

/** Gives each pair its lanes, in order. A pair with no team leaves its lanes empty. */
export function onLanes(pairs: readonly Pair[], firstLane: number): Pairing[] {
  return pairs.flatMap(([first, second], at): Pairing[] => {
    const lanes = [firstLane + 2 * at, firstLane + 2 * at + 1] as const;
    if (first !== null) return [{ lanes, teams: [first, second] }];
    return second === null ? [] : [{ lanes, teams: [second, null] }];
  });
}

/** The first `count` rounds' pairs, in the order of their lanes. */
export function roundRobin(teams: readonly (string | null)[], count: number): Pair[][] {
  const pairs = Math.ceil(teams.length / 2);
  const ring = 2 * pairs - 1;
  const visits = new Int32Array(2 * pairs * pairs);
  const hasBye = teams.length % 2 === 1;
  const names = new Map(
    circleRound(0, ring, hasBye)
      .flat()
      .map((seat, at) => [seat, teams[at] ?? null]),
  );
  return Array.from({ length: count }, (_, number) => {
    const round = circleRound(number % ring, ring, hasBye);
    if (number >= ring || (!hasBye && ring % 3 === 0)) evenOut(round, visits);
    // Each time through, the teams change sides.
    if (Math.floor(number / ring) % 2 === 1) for (const seats of round) seats.reverse();
    return round.map(([a, b], lanes) => {
      for (const seat of [a, b])
        visits[seat * pairs + lanes] = (visits[seat * pairs + lanes] ?? 0) + 1;
      return [names.get(a) ?? null, names.get(b) ?? null];
    });
  });
}

type Seats = [number, number];

/**
 * The circle method: seats stand in a ring with one in the middle, which meets seat `r` in round
 * `r`, while the seats `k` either side of `r` meet on the `k`th pair of lanes. That puts a seat of
 * the ring twice on each pair. The middle one would never move, so its match changes lanes with the
 * one `2r` away, which keeps that balance unless the ring's size divides by 3.
 */
function circleRound(r: number, ring: number, hasBye: boolean): Seats[] {
  const last = (ring - 1) / 2;
  const round = Array.from({ length: last }, (_, at): Seats => [
    (r + at + 1) % ring,
    (r + ring - at - 1) % ring,
  ]);
  round.push(r % 2 === 0 ? [r, ring] : [ring, r]);
  const away = Math.min((2 * r) % ring, ring - ((2 * r) % ring));
  const [middle, other] = [round[last], round[away - 1]];
  if (!hasBye && middle && other) [round[last], round[away - 1]] = [other, middle];
  return round;
}

/** Swaps matches' lanes while that puts teams where they have bowled less. `visits` is by seat, then lanes. */
function evenOut(round: Seats[], visits: Int32Array): void {
  const cost = ([a, b]: Seats, lanes: number) =>
    (visits[a * round.length + lanes] ?? 0) ** 2 + (visits[b * round.length + lanes] ?? 0) ** 2;
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (let from = 0; from < round.length; from++) {
      for (let to = 0; to < from; to++) {
        const [a, b] = [round[from], round[to]];
        if (!a || !b || cost(a, to) + cost(b, from) >= cost(a, from) + cost(b, to)) continue;
        [round[from], round[to], hasMoved] = [b, a, true];
      }
    }
  }
}
