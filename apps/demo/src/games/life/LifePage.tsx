import { ArrowLeft, LayoutGrid } from "lucide-react";
import { useState } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useOpenRecord, type OpenRecord } from "../../shared/storage/index.ts";
import { announce, Button, focusTitle } from "../../shared/ui/index.ts";
import { GameScreen } from "./game/GameScreen.tsx";
import { LiveGame } from "./game/live-game.ts";
import { SetUp, type Source } from "./setup/SetUp.tsx";
import { snippetFor } from "./snippet.ts";
import { lifeCodec, newGame, type Game, type Scene } from "./stored-game.ts";
import "./form.css";

/** The running form of the open game, made anew when another game takes its place. */
function useLiveGame({ state, amend }: OpenRecord<Game>): LiveGame | undefined {
  const [live, setLive] = useState<LiveGame>();
  if (live?.game.id === state?.id) return live;
  const next = state && new LiveGame(state, amend);
  setLive(next);
  return next;
}

export function LifePage() {
  const saved = useOpenRecord(lifeCodec);
  const live = useLiveGame(saved);
  const game = saved.state;
  const [leftId, setLeftId] = useState<number>();
  const [source, setSource] = useState<Source>("Random");
  const isShown = game !== undefined && game.id !== leftId;

  function start(scene: Scene) {
    saved.start(newGame(scene));
    announce(`${scene.title}. ${scene.note ?? ""}`);
    // The button that was pressed is gone, and may have been far down the page.
    focusTitle();
  }

  return (
    <GameFrame
      game="life"
      saved={saved}
      code={isShown ? snippetFor(game) : undefined}
      getShared={live && (() => ({ ...live.game, checkpoint: undefined }))}
      actions={
        game && (
          <Button
            icon={isShown ? LayoutGrid : ArrowLeft}
            iconOnly="narrow"
            onClick={() => setLeftId(isShown ? game.id : undefined)}
          >
            {isShown ? "Set-up" : "Back to the game"}
          </Button>
        )
      }
    >
      {isShown && live ? (
        <GameScreen key={game.id} live={live} game={game} />
      ) : (
        <SetUp source={source} onSource={setSource} onStart={start} />
      )}
    </GameFrame>
  );
}
