import { ArrowLeft, LayoutGrid } from "lucide-react";
import { useState } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useSavedGame, type SavedGame } from "../../shared/storage/index.ts";
import { announce, askToConfirm, Button, focusTitle } from "../../shared/ui/index.ts";
import { GameScreen } from "./game/GameScreen.tsx";
import { LiveGame } from "./game/live-game.ts";
import { SetUp, type Source } from "./setup/SetUp.tsx";
import { snippetFor } from "./snippet.ts";
import { lifeCodec, newGame, type Game, type Scene } from "./stored-game.ts";
import "./form.css";

const CONFIRMATION = {
  title: "Start another board?",
  message: "The cells that you drew on the last one will be lost.",
  action: "Start",
};

/** The running form of the open game, made anew when another game takes its place. */
function useLiveGame({ state, set, slot }: SavedGame<Game>): LiveGame | undefined {
  const [live, setLive] = useState<LiveGame>();
  if (live?.game.id === state?.id) return live;
  // A game that is closing must not overwrite the one that replaced it.
  const save = (game: Game) => slot.state.get()?.id === game.id && set(game);
  const next = state && new LiveGame(state, save);
  setLive(next);
  return next;
}

export function LifePage() {
  const saved = useSavedGame(lifeCodec);
  const live = useLiveGame(saved);
  const game = saved.state;
  const [leftId, setLeftId] = useState<number>();
  const [source, setSource] = useState<Source>("Random");
  const isShown = game !== undefined && game.id !== leftId;

  async function start(scene: Scene) {
    const hasOpened = live?.failure.get() === undefined;
    const hasDrawing = game?.actions.some((action) => "plant" in action || "erase" in action);
    if (hasDrawing && hasOpened && !(await askToConfirm(CONFIRMATION))) return;
    // A game that could not be opened is kept, as a later release may manage it.
    const open = hasOpened ? saved.set : saved.slot.openBeside;
    open(newGame(scene));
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
        <SetUp source={source} onSource={setSource} onStart={(scene) => void start(scene)} />
      )}
    </GameFrame>
  );
}
