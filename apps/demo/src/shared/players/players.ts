import { useState } from "react";
import { isObject, parseJson, useCollection, type Codec } from "../storage/index.ts";

export interface Player {
  readonly name: string;
  readonly bot: boolean;
}

/** The engines' limit. */
export const MAX_NAME_LENGTH = 100;

export const MAX_PLAYERS = 50;

const playerCodec: Codec<Player> = {
  kind: "player",
  serialize: ({ name, bot }) => JSON.stringify({ name, bot }),
  deserialize(text) {
    const player = parseJson(text);
    if (isObject(player)) {
      const { name, bot } = player;
      const isName =
        typeof name === "string" && name.trim() !== "" && name.length <= MAX_NAME_LENGTH;
      if (isName && typeof bot === "boolean") return { name: name.trim(), bot };
    }
    throw new Error("A player needs a name, and to be a person or a bot");
  },
};

export function isNamed(name: string): (player: Player) => boolean {
  return (player) => player.name.toLowerCase() === name.toLowerCase();
}

/** The players that every game offers. Two tabs or an import may add one name twice: it counts once. */
export function usePlayers() {
  const { items, add, replace, remove } = useCollection(playerCodec);
  const keysOf = (name: string) =>
    items.filter(({ value }) => isNamed(name)(value)).map(({ key }) => key);
  const byName = new Map<string, Player>();
  for (const { value } of items) {
    if (!byName.has(value.name.toLowerCase())) byName.set(value.name.toLowerCase(), value);
  }
  return {
    players: [...byName.values()].slice(0, MAX_PLAYERS),
    /** Adds a player, or changes the one of that name. */
    save: (player: Player) => {
      const [key] = keysOf(player.name);
      if (key === undefined) add(player);
      else replace(key, player);
    },
    forget: (name: string) => remove(...keysOf(name)),
  };
}

/** State for a `PlayerPicker`, which starts with the shared players who can play this game. */
export function useLineUp({ max, bots }: { max: number; bots: boolean }) {
  const { players } = usePlayers();
  return useState<readonly Player[]>(players.filter(({ bot }) => bots || !bot).slice(0, max));
}
