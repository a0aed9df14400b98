import { Layers, Trash2 } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { askToConfirm, Button, Dialog } from "../ui/index.ts";
import { readRecord, unreadable } from "./record.ts";
import { storageRevision, writeRaw } from "./local-storage.ts";
import type { SavedGame } from "./useSavedGame.ts";
import "./saved-games.css";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

async function deleteGame(key: string, description: string) {
  const title = "Delete this saved game?";
  if (await askToConfirm({ title, message: description, action: "Delete" })) {
    writeRaw([[key, undefined]]);
  }
}

/** Offers the games that other tabs, imports and shared links have left beside the open one. */
export function SavedGames<State>({ saved: { codec, slot } }: { saved: SavedGame<State> }) {
  const [isOpen, setIsOpen] = useState(false);
  useSyncExternalStore(storageRevision.subscribe, storageRevision.get);
  const damaged = useSyncExternalStore(unreadable.subscribe, unreadable.get);
  const keys = slot.otherKeys().filter((key) => !damaged.has(key));
  if (keys.length === 0 && !isOpen) return null;

  const games = (isOpen ? keys : [])
    .flatMap((key) => readRecord(key, codec.deserialize) ?? [])
    .sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
  return (
    <>
      <Button icon={Layers} iconOnly="narrow" onClick={() => setIsOpen(true)}>
        Saved games ({keys.length})
      </Button>
      {isOpen && (
        <Dialog title="Saved games" onClose={() => setIsOpen(false)}>
          <p className="soft">
            Games from other tabs, from imports, and those set aside for a shared link. If you
            resume one, a game in progress takes its place here.
          </p>
          <ul className="saved-games">
            {games.map((game) => (
              <li key={game.key}>
                <div>
                  <strong>{codec.describe(game.value)}</strong>
                  <p className="soft">{when.format(new Date(game.savedAt))}</p>
                </div>
                <Button
                  onClick={() => {
                    slot.resume(game);
                    setIsOpen(false);
                  }}
                >
                  Resume
                </Button>
                <Button
                  variant="quiet"
                  icon={Trash2}
                  iconOnly
                  onClick={() => void deleteGame(game.key, codec.describe(game.value))}
                >
                  Delete
                </Button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
