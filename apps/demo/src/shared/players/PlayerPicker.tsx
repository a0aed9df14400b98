import { Bot, Plus } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Button } from "../ui/index.ts";
import { PlayerList, type PlayerEntry } from "./PlayerList.tsx";
import type { Player } from "./player.ts";
import { isNamed, usePlayers } from "./players.ts";

interface PlayerPickerProps {
  /** A game starts with the players that `finish()` returns, so that no typed name is lost. */
  ref: Ref<PlayerEntry>;
  label?: string;
  players: readonly Player[];
  onChange: (players: readonly Player[]) => void;
  max: number;
  /** Whether the game has bots. */
  bots: boolean;
  /** A control of the game's own beside each player, such as a bot's strategy. */
  renderExtra?: (player: Player, index: number) => ReactNode;
}

/** Chooses who plays one game. It offers the shared players, and a new name joins them. */
export function PlayerPicker({ label = "Players", onChange, ...list }: PlayerPickerProps) {
  const { players, max, bots } = list;
  const shared = usePlayers();
  const waiting = shared.players.filter(
    ({ name, bot }) => (bots || !bot) && !players.some(isNamed(name)),
  );
  return (
    <div className="stack">
      <PlayerList
        {...list}
        label={label}
        onAdd={(player) => {
          if (!shared.players.some(isNamed(player.name))) shared.save(player);
          onChange([...players, player]);
        }}
        onChange={(changed) =>
          onChange(players.map((player) => (player.name === changed.name ? changed : player)))
        }
        onRemove={(leaver) => onChange(players.filter((player) => player !== leaver))}
      />
      {waiting.length > 0 && (
        <div className="row player-bench">
          <span className="eyebrow">Also here</span>
          {waiting.map((player) => (
            <Button
              key={player.name}
              icon={player.bot ? Bot : Plus}
              aria-label={`Add ${player.name}`}
              disabled={players.length >= max}
              onClick={() => onChange([...players, player])}
            >
              {player.name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
