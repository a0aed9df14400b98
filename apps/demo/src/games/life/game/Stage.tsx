import { useEffect, useEffectEvent, useId, useState, useSyncExternalStore } from "react";
import { announce, Button, Notice } from "../../../shared/ui/index.ts";
import type { Tool } from "../board/gestures.ts";
import type { Game } from "../stored-game.ts";
import { Board } from "./Board.tsx";
import { fullCount } from "./counts.ts";
import { Dashboard } from "./Dashboard.tsx";
import { JumpProgress } from "./JumpProgress.tsx";
import type { LiveGame } from "./live-game.ts";
import { Toolbar } from "./Toolbar.tsx";

/** The board on its felt, with everything that is used while watching it. */
export function Stage({ live, game }: { live: LiveGame; game: Game }) {
  const readings = useSyncExternalStore(live.readings.subscribe, live.readings.get);
  const [tool, setTool] = useState<Tool>("plant");
  const [titleId, keysId] = [useId(), useId()];

  const restingAt = readings?.isPlaying || readings?.jump ? undefined : readings?.generation;
  const sayWhere = useEffectEvent((generation: bigint) => {
    announce(
      `Generation ${fullCount(generation)}, population ${fullCount(readings?.population ?? 0)}`,
    );
  });
  useEffect(() => {
    if (restingAt) sayWhere(restingAt);
  }, [restingAt]);

  return (
    <section className="life-stage felt stack" aria-labelledby={titleId}>
      <header className="life-title">
        <h2 id={titleId}>{game.title}</h2>
        {game.note && <p className="soft">{game.note}</p>}
      </header>
      <div className="life-board" aria-busy={!readings}>
        <Board live={live} tool={tool} describedBy={keysId} />
        {readings?.jump && (
          <JumpProgress
            jump={readings.jump}
            generation={readings.generation}
            onCancel={() => void live.session?.scheduler.stop()}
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
      <Toolbar live={live} status={readings} tool={tool} onTool={setTool} />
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
