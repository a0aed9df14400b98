import { RotateCcw } from "lucide-react";
import { flushSync } from "react-dom";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useSavedGame } from "../../shared/storage/index.ts";
import { announce, Button } from "../../shared/ui/index.ts";
import { nightCodec } from "./codec.ts";
import { Evening } from "./Evening.tsx";
import { currentEvent, type Night } from "./rules/night.ts";
import { SetUp } from "./SetUp.tsx";
import { nightSnippet } from "./snippet.ts";
import { verdictOf } from "./wording.ts";
import "./night.css";

export function NightPage() {
  const saved = useSavedGame(nightCodec);
  const night = saved.state;

  function change(next: Night) {
    if (night && currentEvent(next) === currentEvent(night)) {
      saved.set(next);
      return;
    }
    // The button that led here goes with its game, so the focus moves to the next game's heading.
    flushSync(() => saved.set(next));
    document.getElementById("night-stage")?.focus();
    const verdict = verdictOf(next);
    if (verdict) announce(verdict);
  }

  async function newNight() {
    const agreed = await saved.mayReplace({
      title: "Start a new night?",
      message: "This evening’s games and points will be lost.",
      action: "New night",
    });
    if (agreed) saved.set(undefined);
  }

  return (
    <GameFrame
      game="night"
      saved={saved}
      code={night && nightSnippet(night)}
      actions={
        night && (
          <Button icon={RotateCcw} iconOnly="narrow" onClick={() => void newNight()}>
            New night
          </Button>
        )
      }
    >
      {night ? <Evening night={night} onChange={change} /> : <SetUp onStart={change} />}
    </GameFrame>
  );
}
