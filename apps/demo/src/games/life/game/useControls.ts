import { useEffect, useEffectEvent, useState } from "react";
import { announce, useKeys } from "../../../shared/ui/index.ts";
import type { Tool } from "../board/gestures.ts";
import type { Status } from "../engine/session.ts";
import { fullCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";

export type Controls = ReturnType<typeof useControls>;

/** What the buttons do, and the keys that do the same. */
export function useControls(live: LiveGame, status: Status | undefined) {
  const [tool, setTool] = useState<Tool>("plant");
  const isMoving = Boolean(status?.isPlaying) || status?.jump !== undefined;

  const controls = {
    tool,
    setTool,
    togglePlay: () => void (status?.isPlaying ? live.session?.pause() : live.session?.play()),
    step: () => void live.session?.jump(1n << BigInt(live.game.power)),
    reset: () => void live.session?.reset(),
    clear: () => void live.session?.clear(),
    undo: () => void (status?.canUndo && live.session?.undo()),
    zoomIn: () => live.viewport.zoomBy(2),
    zoomOut: () => live.viewport.zoomBy(1 / 2),
    fit: () => live.viewport.fit(),
  };

  const byKey: Partial<Record<string, () => void>> = {
    p: controls.togglePlay,
    n: controls.step,
    u: controls.undo,
    f: controls.fit,
    ...(status?.jump?.isReplay === false && { escape: () => void live.session?.pause() }),
    "+": controls.zoomIn,
    "=": controls.zoomIn,
    "-": controls.zoomOut,
  };
  useKeys((key) => {
    byKey[key]?.();
    return key in byKey;
  });

  const undoByKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey || isTyping)
      return;
    event.preventDefault();
    controls.undo();
  });
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("keydown", (event) => undoByKey(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  const restingAt = isMoving ? undefined : status?.generation;
  const sayWhere = useEffectEvent((generation: bigint) => {
    announce(
      `Generation ${fullCount(generation)}, population ${fullCount(status?.population ?? 0)}`,
    );
  });
  useEffect(() => {
    if (restingAt) sayWhere(restingAt);
  }, [restingAt]);

  return controls;
}
