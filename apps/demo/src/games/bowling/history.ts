import {
  createGame,
  isOver,
  score,
  stats,
  type GameRecord,
  type Match,
  type VariantName,
} from "@parlour/bowling";
import { isObject, parseJson, useCollection, type Codec } from "../../shared/storage/index.ts";

/** A finished game. One from a sheet of totals has no `game`. */
export interface PastGame extends GameRecord {
  readonly variant: VariantName;
}

/** The games of one match, or of one imported sheet: they are stored and removed together. */
export interface Session {
  /** The name of the file that they came from. */
  readonly source?: string | undefined;
  readonly games: readonly PastGame[];
}

function readPastGame(stored: unknown): PastGame {
  if (!isObject(stored)) throw new Error("A game in the bowling history is damaged");
  const { balls, ...facts } = stored;
  const { variant } = createGame({ variant: facts.variant as VariantName });
  return {
    ...facts,
    variant,
    ...(balls !== undefined && { game: { variant, balls } }),
  } as PastGame;
}

export const historyCodec: Codec<Session> = {
  kind: "bowling-history",
  serialize: ({ source, games }) =>
    JSON.stringify({
      source,
      games: games.map(({ game, ...facts }) => ({ ...facts, balls: game?.balls })),
    }),
  deserialize(text) {
    const session = parseJson(text);
    const { source, games: stored } = isObject(session) ? session : {};
    if (!Array.isArray(stored) || (source !== undefined && typeof source !== "string")) {
      throw new Error("A part of the bowling history is damaged");
    }
    const games = stored.map(readPastGame);
    // The engine refuses a record whose fields or balls are wrong.
    stats(games);
    return { source, games };
  },
};

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function gamesOf({ sides, variant }: Match, date: string): PastGame[] {
  return sides.map(({ name, game }) => ({ bowler: name, date, variant, score: score(game), game }));
}

const fingerprint = (games: readonly PastGame[]) =>
  JSON.stringify(games.map(({ bowler, game }) => [bowler, game]));

/**
 * Gives a function to call with each change to a match. A match that ends joins the history; if it
 * is then corrected its entry follows, and if it is reopened by Undo the entry leaves again.
 */
export function useHistoryKeeper(): (before: Match, after: Match) => void {
  const { items, add, replace, remove } = useCollection(historyCodec);
  return (before, after) => {
    const old = isOver(before) ? fingerprint(gamesOf(before, "")) : undefined;
    const entry =
      old === undefined
        ? undefined
        : items.findLast(({ value }) => !value.source && fingerprint(value.games) === old);
    if (!isOver(after)) {
      if (entry) remove(entry.key);
    } else if (entry) {
      replace(entry.key, { games: gamesOf(after, entry.value.games[0]?.date ?? today()) });
    } else if (old === undefined) {
      add({ games: gamesOf(after, today()) });
    }
  };
}
