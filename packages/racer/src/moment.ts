import { show } from "@parlour/kit";
import { RacerError } from "./error.ts";
import { placeRacer, type Racer } from "./racer.ts";
import type { Rules, Turn } from "./turn.ts";

/** The seat to roll when the race is over. */
export const NOBODY = -1;

/** A race without its past: all that the future depends on. */
export interface Moment {
  readonly rules: Rules;
  readonly racers: readonly Racer[];
  /** The index of the racer to roll, or {@link NOBODY}. */
  readonly seat: number;
}

/** The racer to roll in a race that must not be over. */
export function racerToRoll({ racers, seat }: Moment): Racer {
  const racer = racers[seat];
  if (racer) return racer;
  const winner = racers.find(({ status }) => status === "won");
  const ending = winner ? `${show(winner.name)} has won` : "every racer has crashed";
  throw new RacerError("RACE_OVER", `The race is over: ${ending}. Restart it, or undo a turn`);
}

export function racerAfter(rules: Rules, turn: Turn): Racer {
  return placeRacer(rules, turn.racer, turn.newPosition, turn.newDamage);
}

/** Who rolls after the racer in `seat` has: crashed racers are passed over. */
export function seatAfter(racers: readonly Racer[], seat: number): number {
  if (racers[seat]?.status === "won") return NOBODY;
  for (let step = 1; step <= racers.length; step++) {
    const next = (seat + step) % racers.length;
    if (racers[next]?.status === "racing") return next;
  }
  return NOBODY;
}

/** A private copy of a moment that changes in place, so that a long run of turns copies nothing. */
export interface LiveMoment extends Moment {
  readonly racers: Racer[];
  seat: number;
}

export function copyMoment({ rules, racers, seat }: Moment): LiveMoment {
  return { rules, racers: [...racers], seat };
}

/** Applies the turn of the racer to roll, and passes the die on. */
export function advance(live: LiveMoment, turn: Turn): LiveMoment {
  live.racers[live.seat] = racerAfter(live.rules, turn);
  live.seat = seatAfter(live.racers, live.seat);
  return live;
}
