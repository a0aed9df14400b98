import { useMemo } from "react";
import { useCollection } from "../../shared/storage/index.ts";
import { historyCodec, type PastGame } from "./history.ts";
import { isDay } from "./wording.ts";

/** The whole history as one list, oldest first. A game with no date counts from when it was added. */
export function usePastGames() {
  const { items, replace, remove } = useCollection(historyCodec);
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
    removeSheet: remove,
    removeGame: (unwanted: PastGame) => {
      const session = items.find(({ value }) => value.games.includes(unwanted));
      if (!session) return;
      const rest = session.value.games.filter((game) => game !== unwanted);
      if (rest.length > 0) replace(session.key, { ...session.value, games: rest });
      else remove(session.key);
    },
  };
}
