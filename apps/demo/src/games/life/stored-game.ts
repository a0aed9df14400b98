import type { Edit } from "@parlour/life-viewer";
import { isObject, isWhole, parseJson } from "../../shared/storage/json.ts";
import type { Codec } from "../../shared/storage/index.ts";
import { densities, type Cells } from "./engine/cells.ts";

/** Coordinates and counts are decimal strings, since they can pass what a number holds. */
export type Pair = readonly [string, string];

/**
 * Life is deterministic, so a game is its first cells, what was done to them and when, and the
 * generation reached. That keeps a 2048 × 2048 soup to a few dozen bytes in storage and in a link.
 */
export interface Game {
  readonly title: string;
  /** What to watch for. */
  readonly note?: string | undefined;
  /** A cell that is ringed at the start. */
  readonly mark?: Pair | undefined;
  readonly start: Cells;
  readonly actions: readonly Edit[];
  /** The cells part of the way, after so many actions, which spares a long replay. */
  readonly checkpoint?: { readonly cells: Cells; readonly actions: number } | undefined;
  /** The generation reached. A game that has none plays when it is opened. */
  readonly generation?: string | undefined;
  /** The plot: generations with their populations. */
  readonly trend?: readonly Pair[] | undefined;
  /** Steps a second. 0 is as many as the engine can make. */
  readonly speed: number;
  /** A step is 2 to the power of this many generations. */
  readonly power: number;
}

export type Scene = Pick<Game, "title" | "note" | "mark" | "start" | "generation" | "speed">;

export const speeds = [1, 2, 5, 10, 20, 30, 60, 0];
export const MAX_POWER = 40;

const VERSION = 2;
const MAX_SOUP_SIDE = 4096;
const MAX_TEXT_LENGTH = 200;

export function newGame({ title, note, ...scene }: Scene): Game {
  const short = { title: title.slice(0, MAX_TEXT_LENGTH), note: note?.slice(0, MAX_TEXT_LENGTH) };
  return { ...scene, ...short, actions: [], power: 0 };
}

export const lifeCodec: Codec<Game> = {
  kind: "life",
  // What is large and seldom changes comes first, which keeps the history's steps small.
  serialize: ({ title, note, mark, start, checkpoint, actions, ...rest }) =>
    JSON.stringify({
      game: "life",
      version: VERSION,
      title,
      note,
      mark,
      start,
      checkpoint,
      actions,
      ...rest,
    }),
  deserialize: readGame,
  describe: ({ title, generation = "0" }) =>
    `${title}, generation ${BigInt(generation).toLocaleString("en")}`,
};

/** It checks the form. Whether the cells and rules make sense shows when the game is opened. */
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

  field("version", (value) => isWhole(value, 1, VERSION));
  const actions = field(
    "actions",
    (value): value is Edit[] => Array.isArray(value) && value.every(isAction),
  );
  return {
    title: field("title", isShortText),
    note: optional("note", isShortText),
    mark: optional("mark", isPair),
    start: field("start", isCells),
    actions,
    checkpoint: optional(
      "checkpoint",
      (value): value is Game["checkpoint"] =>
        isObject(value) && isCells(value.cells) && isWhole(value.actions, 0, actions.length),
    ),
    generation: optional("generation", isCount),
    trend: optional("trend", isPairs),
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

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && value.every(isCount);
}

function isPairs(value: unknown): value is Pair[] {
  return Array.isArray(value) && value.every(isPair);
}

function isAction(value: unknown): value is Edit {
  if (!isObject(value) || !isCount(value.at)) return false;
  return ["plant", "erase"].every((kind) => !(kind in value) || isPairs(value[kind]));
}

function isCells(value: unknown): value is Cells {
  if (!isObject(value) || Object.keys(value).length !== 1) return false;
  const { soup, text, gzip } = value;
  return (
    typeof (text ?? gzip) === "string" ||
    (isObject(soup) &&
      isWhole(soup.width, 1, MAX_SOUP_SIDE) &&
      isWhole(soup.height, 1, MAX_SOUP_SIDE) &&
      isWhole(soup.seed, 0, Number.MAX_SAFE_INTEGER) &&
      densities.some((density) => density === soup.density))
  );
}
