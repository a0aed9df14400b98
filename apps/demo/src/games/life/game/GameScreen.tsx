import { useEffectEvent, useLayoutEffect, useSyncExternalStore } from "react";
import { Notice, useReducedMotion } from "../../../shared/ui/index.ts";
import type { Game } from "../stored-game.ts";
import { AnalysisPanel } from "./AnalysisPanel.tsx";
import { ExportPanel } from "./ExportPanel.tsx";
import type { LiveGame } from "./live-game.ts";
import { RulePanel } from "./RulePanel.tsx";
import { Stage } from "./Stage.tsx";
import { TrendPanel } from "./TrendPanel.tsx";
import "./game.css";

export function GameScreen({ live, game }: { live: LiveGame; game: Game }) {
  const failure = useSyncExternalStore(live.failure.subscribe, live.failure.get);
  const isStill = useReducedMotion();
  const isNew = useEffectEvent(() => live.game.generation === undefined && !isStill);
  useLayoutEffect(() => live.connect(isNew()), [live]);

  if (failure !== undefined) {
    return (
      <Notice tone="error">
        <strong>This game could not be opened.</strong> {failure}. It is kept as it is, and Your
        data, below, exports it.
      </Notice>
    );
  }
  return (
    <>
      <Stage live={live} game={game} />
      <div className="life-panels stack">
        <TrendPanel live={live} />
        <AnalysisPanel live={live} />
        <RulePanel live={live} />
        <ExportPanel live={live} />
      </div>
    </>
  );
}
