import { deserializeMatch, serialize as serializeMatch } from "@parlour/bowling";
import { serialize as serializeRace } from "@parlour/racer";
import { parseWeapon } from "@parlour/rpsls";
import type { Player } from "../../shared/players/index.ts";
import { matchCodec } from "../bowling/match.ts";
import { raceCodec, type RaceGame } from "../racer/game.ts";
import type { Codec } from "../../shared/storage/index.ts";
import { isObject, isWhole, parseJson } from "../../shared/storage/json.ts";
import { PLOT_SIDE, SEEDS, type Plot } from "./rules/colony.ts";
import {
  canPlay,
  checkNames,
  currentEvent,
  entrantsOf,
  eventNames,
  events,
  isDecided,
  MAX_PLAYERS,
  openings,
  type EventName,
  type LifeRound,
  type Night,
} from "./rules/night.ts";
import { throwOffOf } from "./rules/throw-off.ts";

const VERSION = 1;
/** Eight players need a few dozen. */
const MAX_THROWS = 10_000;

export const nightCodec: Codec<Night> = {
  kind: "night",
  serialize: ({ players, programme, played, rpsls, racer, bowling, life }) =>
    JSON.stringify({
      version: VERSION,
      players: players.map(({ name, bot }) => ({ name, bot })),
      programme,
      played,
      rpsls,
      racer: racer && parseJson(serializeRace(racer.race)),
      bowling: bowling && parseJson(serializeMatch(bowling)),
      life,
    }),
  deserialize: readNight,
  takeBack(night) {
    const event = currentEvent(night);
    const { racer, bowling } = night;
    const earlier = {
      racer: event === "racer" && racer ? raceCodec.takeBack?.(racer) : racer,
      bowling: event === "bowling" && bowling ? matchCodec.takeBack?.(bowling) : bowling,
    };
    return earlier.racer === racer && earlier.bowling === bowling
      ? night
      : { ...night, ...earlier };
  },
  describe(night) {
    const event = currentEvent(night);
    const names = night.players.map(({ name }) => name).join(", ");
    return `${names}: ${event ? events[event].title : "finished"}`;
  },
};

function check(condition: boolean, what: string): asserts condition {
  if (!condition) throw new Error(`The saved evening is damaged: ${what}`);
}

function listOf(value: unknown, name: string, max: number): unknown[] {
  check(Array.isArray(value) && value.length <= max, `${name} must be a list of up to ${max}`);
  return value;
}

/** Reads the games in the order of play, holding each to what those before it decided. */
function readNight(text: string): Night {
  const stored = parseJson(text);
  check(isObject(stored), "it is not a JSON object");
  if (typeof stored.version === "number" && stored.version > VERSION) {
    throw new Error("The saved evening is from a newer version of Parlour");
  }
  check(stored.version === VERSION, "it has no version");
  const players = readPlayers(stored.players);
  const listed = listOf(stored.programme, "the programme", eventNames.length);
  const programme = eventNames.filter((event) => listed.includes(event) && canPlay(players, event));
  check(
    listed.every((event, index) => event === programme[index]),
    "its players cannot play its programme",
  );
  const { played } = stored;
  check(
    isWhole(played, 0, programme.length),
    "the number of games played does not fit the programme",
  );

  let night: Night = { players, programme, played };
  for (const [index, event] of programme.slice(0, played + 1).entries()) {
    night = { ...night, [event]: readers[event](stored[event], night) };
    check(
      index === played || isDecided(night, event),
      `${events[event].title} was left unfinished`,
    );
  }
  return night;
}

function readPlayers(value: unknown): Player[] {
  const entries = listOf(value, "the players", MAX_PLAYERS).map((player) => {
    const { name, bot } = isObject(player) ? player : {};
    check(
      typeof name === "string" && typeof bot === "boolean",
      "a player has no name, or is neither person nor bot",
    );
    return { name: name.trim(), bot };
  });
  checkNames(entries);
  return entries;
}

const readers = {
  rpsls(value: unknown, { players }: Night) {
    const throws = listOf(value, "the throws", MAX_THROWS).map((weapon) =>
      parseWeapon(weapon as string),
    );
    const { used, next } = throwOffOf(players, throws);
    check(used === throws.length && !next?.player.bot, "the throws do not fit the players");
    return throws;
  },

  racer(value: unknown, night: Night): RaceGame {
    const opening = openings.racer(night);
    const game = raceCodec.deserialize(JSON.stringify({ bots: opening.bots, race: value }));
    const start = (race: RaceGame["race"]) =>
      JSON.stringify((parseJson(serializeRace(race)) as { options: unknown }).options);
    check(start(game.race) === start(opening.race), "the race is not that of its players");
    return game;
  },

  bowling(value: unknown, night: Night) {
    const match = deserializeMatch(JSON.stringify(value ?? null));
    const names = ({ sides }: typeof match) => JSON.stringify(sides.map(({ name }) => name));
    check(names(match) === names(openings.bowling(night)), "the bowlers are not its players");
    return match;
  },

  life(value: unknown, night: Night): LifeRound {
    check(isObject(value), "the Life round is missing");
    const planters = entrantsOf(night, "life").length;
    const plots = listOf(value.plots, "the plots", planters).map(readPlot);
    const { isGrown } = value;
    check(
      plots.every((plot) => plot.length === SEEDS),
      `a plot does not have ${SEEDS} cells`,
    );
    check(
      isGrown === false || (isGrown === true && plots.length === planters),
      "the colonies grew before all had planted",
    );
    return { plots, draft: readPlot(value.draft), isGrown };
  },
} satisfies Record<EventName, unknown>;

function readPlot(value: unknown): Plot {
  const cells = listOf(value, "a plot", SEEDS);
  const isCell = (cell: unknown) => isWhole(cell, 0, PLOT_SIDE ** 2 - 1);
  check(
    cells.every(isCell) && new Set(cells).size === cells.length,
    "a cell is outside its plot, or planted twice",
  );
  return cells;
}
