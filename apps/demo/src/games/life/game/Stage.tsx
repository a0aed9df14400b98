import { useId, useSyncExternalStore } from "react";
import { Button, Notice } from "../../../shared/ui/index.ts";
import type { Game } from "../stored-game.ts";
import { Board } from "./Board.tsx";
import { Dashboard } from "./Dashboard.tsx";
import { JumpProgress } from "./JumpProgress.tsx";
import type { LiveGame } from "./live-game.ts";
import { Toolbar } from "./Toolbar.tsx";
import { useControls } from "./useControls.ts";

/** The board on its felt, with everything that is used while watching it. */
export function Stage({ live, game }: { live: LiveGame; game: Game }) {
  const readings = useSyncExternalStore(live.readings.subscribe, live.readings.get);
  const controls = useControls(live, readings);
  const [titleId, keysId] = [useId(), useId()];
  return (
    <section className="life-stage felt" aria-labelledby={titleId}>
      <header className="life-title">
        <h2 id={titleId}>{game.title}</h2>
        {game.note && <p className="soft">{game.note}</p>}
      </header>
      <div className="life-board" aria-busy={!readings}>
        <Board
          live={live}
          tool={controls.tool}
          describedBy={keysId}
          onTogglePlay={controls.togglePlay}
        />
        {readings?.jump && (
          <JumpProgress
            jump={readings.jump}
            generation={readings.generation}
            onCancel={() => void live.session?.pause()}
          />
        )}
        {readings?.problem && (
          <Notice
            tone="error"
            actions={<Button onClick={() => void live.session?.dismissProblem()}>Dismiss</Button>}
          >
            {readings.problem}.
          </Notice>
        )}
      </div>
      <Toolbar controls={controls} status={readings} />
      <Dashboard live={live} game={game} readings={readings} />
      <p id={keysId} className="life-keys soft">
        Click or drag to plant cells. On the board, arrows move a cursor, <kbd>Enter</kbd> plants,{" "}
        <kbd>Delete</kbd> erases, and <kbd>Shift</kbd> with an arrow pans. Anywhere, <kbd>P</kbd>{" "}
        plays, <kbd>N</kbd> steps, <kbd>U</kbd> undoes, <kbd>+</kbd> <kbd>-</kbd> zoom and{" "}
        <kbd>F</kbd> fits.
      </p>
    </section>
  );
}
