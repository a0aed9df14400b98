import { ArrowLeft, LayoutGrid } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useOpenRecord } from "../../shared/storage/index.ts";
import { announce, Button, focusTitle } from "../../shared/ui/index.ts";
import { GameScreen } from "./game/GameScreen.tsx";
import type { LiveGame } from "./game/live-game.ts";
import { screen } from "./screen.ts";
import { searchCodec } from "./search/stored-search.ts";
import { SetUp } from "./setup/SetUp.tsx";
import { snippetFor } from "./snippet.ts";
import { lifeCodec, newGame, type Game, type Scene } from "./stored-game.ts";
import "./form.css";

export function LifePage() {
  const saved = useOpenRecord(lifeCodec);
  const { state: game, id } = saved;
  const [live, setLive] = useState<LiveGame>();
  const { source, left } = useSyncExternalStore(screen.subscribe, screen.get);
  const isShown = game !== undefined && left !== id && left !== "any";
  useEffect(() => {
    if (left === "any") screen.set({ source, left: id });
  }, [source, left, id]);

  function start(scene: Scene) {
    saved.start(newGame(scene));
    announce(`${scene.title}. ${scene.note ?? ""}`);
    // The button that was pressed is gone, and may have been far down the page.
    focusTitle();
  }

  const shared = (stored: Game) => ({
    ...(live?.save() ?? stored),
    checkpoint: undefined,
    trend: undefined,
  });
  return (
    <GameFrame
      game="life"
      saved={saved}
      kind={!isShown && source === "Search" ? searchCodec.kind : undefined}
      code={isShown ? snippetFor(game) : undefined}
      getShared={game && (() => shared(game))}
      actions={
        game && (
          <Button
            icon={isShown ? LayoutGrid : ArrowLeft}
            iconOnly="narrow"
            onClick={() => screen.set(isShown ? { source, left: id } : { source })}
          >
            {isShown ? "Set-up" : "Back to the game"}
          </Button>
        )
      }
    >
      {isShown ? (
        <GameScreen saved={saved} game={game} live={live} onLive={setLive} />
      ) : (
        <SetUp
          source={source}
          onSource={(next) => screen.set({ source: next, left })}
          onStart={start}
        />
      )}
    </GameFrame>
  );
}
