import { useState } from "react";
import {
  edit,
  freshKey,
  isObject,
  parseJson,
  setSetting,
  useRecords,
  useStoredText,
  type Codec,
} from "../storage/index.ts";

export interface Player {
  readonly name: string;
  readonly bot: boolean;
}

/** The engines' limit. */
export const MAX_NAME_LENGTH = 100;

export const MAX_PLAYERS = 50;

export const playerCodec: Codec<Player> = {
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
  describe: ({ name, bot }) => (bot ? `${name}, a bot` : name),
};

export function isNamed(name: string): (player: Player) => boolean {
  return (player) => player.name.toLowerCase() === name.toLowerCase();
}

/** The players that every game offers. Two tabs or an import may add one name twice: it counts once. */
export function usePlayers() {
  const { items, history } = useRecords(playerCodec);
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
      const label = `${key === undefined ? "adding" : "changing"} ${player.name}`;
      edit(playerCodec, label, [[key ?? freshKey(playerCodec.kind), player]]);
    },
    forget: (name: string) =>
      edit(
        playerCodec,
        `removing ${name}`,
        keysOf(name).map((key) => [key, undefined]),
      ),
    history,
  };
}

/**
 * State for a `PlayerPicker`. It starts with the game's last line-up, or else with the latest of
 * any game, or else with everybody. Whoever has left the shared players is left out.
 */
export function useLineUp(game: string, { max, bots }: { max: number; bots: boolean }) {
  const { players } = usePlayers();
  const [own] = useStoredText(`line-up-${game}`);
  const [latest] = useStoredText("line-up");
  const [lineUp, setLineUp] = useState<readonly Player[]>(() => {
    const able = players.filter(({ bot }) => bots || !bot);
    const seated = (text: string) => {
      const names = parseJson(text);
      return Array.isArray(names) ? names.flatMap((it) => able.filter(isNamed(String(it)))) : [];
    };
    return ([seated(own), seated(latest)].find((found) => found.length > 0) ?? able).slice(0, max);
  });

  function change(next: readonly Player[]) {
    const names = JSON.stringify(next.map(({ name }) => name));
    setLineUp(next);
    setSetting(`line-up-${game}`, names);
    // A game for one or two says little of who has come.
    if (max > 2) setSetting("line-up", names);
  }

  return [lineUp, change] as const;
}
