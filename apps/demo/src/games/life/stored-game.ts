import { describeRule, parsePattern } from "@parlour/life";
import { isObject, isWhole, parseJson } from "../../shared/storage/json.ts";
import type { Codec } from "../../shared/storage/index.ts";
import { densities, MAX_PLAIN_TEXT_LENGTH, type Cells } from "./engine/cells.ts";
import type { Action, Journal, Place } from "./engine/journal.ts";
import type { Pace } from "./engine/pacer.ts";

export interface Game extends Journal, Pace {
  /** Tells this game from others while the page is open. It is not stored. */
  readonly id: number;
  readonly title: string;
  /** What to watch for. */
  readonly note?: string | undefined;
  /** A cell that is ringed at the start. */
  readonly mark?: Place | undefined;
  /** The generation reached, or `undefined` for a game that has not been shown yet. */
  readonly generation?: string | undefined;
}

export type Scene = Pick<Game, "title" | "note" | "mark" | "start" | "speed">;

/** Steps a second. 0 is as many as the engine can make. */
export const speeds = [1, 2, 5, 10, 20, 30, 60, 0];
export const MAX_POWER = 40;

const VERSION = 1;
const MAX_SOUP_SIDE = 4096;
const MAX_TEXT_LENGTH = 200;

let lastId = 0;

export function newGame({ title, ...scene }: Scene): Game {
  return { ...scene, title: title.slice(0, MAX_TEXT_LENGTH), id: ++lastId, actions: [], power: 0 };
}

export const lifeCodec: Codec<Game> = {
  kind: "life",
  serialize: (game) => JSON.stringify({ game: "life", version: VERSION, ...game, id: undefined }),
  deserialize: readGame,
  describe: ({ title, generation = "0" }) =>
    `${title}, generation ${BigInt(generation).toLocaleString("en")}`,
};

function readGame(text: string): Game {
  const saved = parseJson(text);
  if (!isObject(saved) || saved.game !== "life") throw new Error("It is not a game of Life");
  if (isWhole(saved.version, VERSION + 1, Infinity)) {
    throw new Error("It was saved by a newer version of Parlour");
  }
  const field = <Value>(name: string, isRight: (value: unknown) => value is Value): Value => {
    const value = saved[name];
    if (isRight(value)) return value;
    throw new Error(`Its "${name}" is damaged`);
  };
  const optional = <Value>(name: string, isRight: (value: unknown) => value is Value) =>
    saved[name] === undefined ? undefined : field(name, isRight);

  field("version", (value) => value === VERSION);
  const actions = field(
    "actions",
    (value): value is Action[] => Array.isArray(value) && value.every(isAction),
  );
  return {
    id: ++lastId,
    title: field("title", isShortText),
    note: optional("note", isShortText),
    mark: optional("mark", isPlace),
    start: field("start", isCells),
    actions,
    checkpoint: optional(
      "checkpoint",
      (value): value is Journal["checkpoint"] =>
        isObject(value) && isCells(value.cells) && isWhole(value.actions, 0, actions.length),
    ),
    generation: optional("generation", isCount),
    speed: field("speed", (value): value is number => speeds.includes(value as number)),
    power: field("power", (value) => isWhole(value, 0, MAX_POWER)),
  };
}

function isShortText(value: unknown): value is string {
  return typeof value === "string" && value.length <= MAX_TEXT_LENGTH;
}

function isCount(value: unknown): value is string {
  return typeof value === "string" && /^-?\d{1,1000}$/.test(value);
}

function isPlace(value: unknown): value is Place {
  return Array.isArray(value) && value.length === 2 && value.every(isCount);
}

/** A wrong rule throws the engine's own error, which says more than "damaged". */
function isAction(value: unknown): value is Action {
  if (!isObject(value) || !isCount(value.at) || Object.keys(value).length !== 2) return false;
  if (typeof value.rule === "string") return Boolean(describeRule(value.rule));
  const places = value.plant ?? value.erase;
  return value.clear === true || (Array.isArray(places) && places.every(isPlace));
}

function isCells(value: unknown): value is Cells {
  if (!isObject(value) || Object.keys(value).length !== 1) return false;
  const { soup, text, gzip } = value;
  if (typeof text === "string")
    return text.length <= MAX_PLAIN_TEXT_LENGTH && Boolean(parsePattern(text));
  if (typeof gzip === "string") return /^[A-Za-z\d+/]+=*$/.test(gzip);
  return (
    isObject(soup) &&
    isWhole(soup.width, 1, MAX_SOUP_SIDE) &&
    isWhole(soup.height, 1, MAX_SOUP_SIDE) &&
    isWhole(soup.seed, 0, Number.MAX_SAFE_INTEGER) &&
    densities.some((density) => density === soup.density)
  );
}
