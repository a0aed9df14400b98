import { useMemo } from "react";
import { useCollection } from "../../../shared/storage/index.ts";
import { fingerprint, historyCodec, type PastGame } from "./history.ts";
import { isDay } from "../wording.ts";

/** The whole history as one list, oldest first. A game with no date counts from when it was added. */
export function usePastGames() {
  const { items, add, replace, remove } = useCollection(historyCodec);
  const games = useMemo(
    () =>
      items
        .flatMap(({ savedAt, value }) =>
          value.games.map((game) => {
            const { date = "" } = game;
            return { game, time: Date.parse(isDay(date) ? date : savedAt.slice(0, 10)) };
          }),
        )
        .sort((a, b) => a.time - b.time)
        .map(({ game }) => game),
    [items],
  );

  return {
    games,
    sheets: items.filter(({ value }) => value.source !== undefined),
    addSheet: add,
    removeSheet: remove,
    removeGame: (unwanted: PastGame) => {
      const session = items.find(({ value }) => value.games.includes(unwanted));
      if (!session) return;
      const { source, games, match = fingerprint(games) } = session.value;
      const rest = games.filter((game) => game !== unwanted);
      // A match leaves its mark, so that a correction on the lane finds no other match's record.
      if (source === undefined) replace(session.key, { games: rest, match });
      else if (rest.length > 0) replace(session.key, { source, games: rest });
      else remove(session.key);
    },
  };
}
