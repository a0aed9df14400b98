import { useState } from "react";
import { isObject, parseJson, useCollection, type Codec } from "../storage/index.ts";
import type { Player } from "./player.ts";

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

interface LineUpOptions {
  max: number;
  /** Whether the game has bots. */
  bots: boolean;
  /** Who plays when no players have been entered. */
  fallback?: readonly Player[];
}

/** State for a `PlayerPicker`, which starts with the shared players who can play this game. */
export function useLineUp({ max, bots, fallback = [] }: LineUpOptions) {
  const { players } = usePlayers();
  return useState<readonly Player[]>(() => {
    const able = players.filter((player) => bots || !player.bot).slice(0, max);
    return able.length > 0 ? able : fallback;
  });
}
