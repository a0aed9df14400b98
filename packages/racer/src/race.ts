import { checkOptions } from "@parlour/kit";
import { checkRules, momentOf, playTurn } from "./check.ts";
import { RacerError } from "./error.ts";
import { NOBODY, racerAfter } from "./moment.ts";
import { lineUp, placeRacer, type Racer, type RacerOptions } from "./racer.ts";
import type { Rules, Turn, TurnInput } from "./turn.ts";

/** A race at one moment: plain JSON, never changed in place. */
export interface Race extends Rules {
  /** The racers, in the order in which they roll. */
  readonly racers: readonly Racer[];
  /** Every turn so far, oldest first. */
  readonly log: readonly Turn[];
}

/** Who races, and under which house rules. */
export interface RaceOptions extends Partial<Rules> {
  /** Two or more, in the order in which they roll. Alice and Bob by default. */
  readonly racers?: readonly (string | RacerOptions)[];
}

/** Starts a race. */
export function createRace(options?: RaceOptions): Race {
  const { racers = ["Alice", "Bob"], ...given } = checkOptions(RacerError, options, [
    "racers",
    "finishLine",
    "superDamage",
    "crashAt",
  ]);
  const { finishLine = 10, superDamage = 2, crashAt = 6 } = given;
  const rules = checkRules({ finishLine, superDamage, crashAt });
  return { ...rules, racers: lineUp(rules, racers), log: [] };
}

/** Plays a turn for the racer to roll, and returns the race after it. */
export function takeTurn(race: Race, input: TurnInput): Race {
  const moment = momentOf(race);
  const { rules, racers, seat } = moment;
  const turn = playTurn(moment, input, race.log.length + 1);
  return {
    ...rules,
    racers: racers.map((racer, index) => (index === seat ? racerAfter(rules, turn) : racer)),
    log: [...race.log, turn],
  };
}

/** The racer to roll, or `null` when the race is over. */
export function nextRacer(race: Race): Racer | null {
  const { racers, seat } = momentOf(race);
  return racers[seat] ?? null;
}

/** Whether somebody has won, or everybody has crashed. */
export function isOver(race: Race): boolean {
  return momentOf(race).seat === NOBODY;
}

/** A new race of the same racers under the same rules, everyone at 0 with no damage. */
export function restart(race: Race): Race {
  const { rules, racers } = momentOf(race);
  return createRace({ ...rules, racers: racers.map(({ name }) => name) });
}

/** The race before its last turn. With nothing to undo, the race as it is. */
export function undo(race: Race): Race {
  const { rules, racers } = momentOf(race);
  const last = race.log.at(-1);
  if (!last) return race;
  const before = placeRacer(rules, last.racer, last.position, last.damage);
  return {
    ...rules,
    racers: racers.map((racer) => (racer.name === last.racer ? before : racer)),
    log: race.log.slice(0, -1),
  };
}
