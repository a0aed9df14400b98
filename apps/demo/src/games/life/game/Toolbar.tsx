import {
  Eraser,
  Hand,
  Maximize,
  Pause,
  Play,
  RotateCcw,
  Sprout,
  StepForward,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useEffectEvent, type ComponentProps } from "react";
import { Button, useKeys } from "../../../shared/ui/index.ts";
import type { Tool } from "../board/gestures.ts";
import type { Status } from "../engine/session.ts";
import type { LiveGame } from "./live-game.ts";

const TOOLS = [
  { tool: "plant", label: "Plant", icon: Sprout },
  { tool: "erase", label: "Erase", icon: Eraser },
  { tool: "move", label: "Move", icon: Hand },
] as const;

function IconButton(props: ComponentProps<typeof Button> & { icon: LucideIcon; children: string }) {
  return <Button iconOnly title={props.children} {...props} />;
}

interface ToolbarProps {
  live: LiveGame;
  status: Status | undefined;
  tool: Tool;
  onTool: (tool: Tool) => void;
}

/** The buttons, and the keys that do the same. */
export function Toolbar({ live, status, tool: chosen, onTool }: ToolbarProps) {
  const isPlaying = status?.isPlaying ?? false;
  const isOpening = !status || status.jump?.isReplay === true;
  const step = () => void live.session?.scheduler.jump(1n << BigInt(live.game.power));
  const undo = () => void (status?.canUndo && live.session?.undo());
  const zoomIn = () => live.viewport.zoomBy(2);
  const zoomOut = () => live.viewport.zoomBy(1 / 2);
  const fit = () => live.viewport.fit();

  useKeys((key) => {
    if (key === "p") live.togglePlay();
    else if (key === "n") step();
    else if (key === "u") undo();
    else if (key === "f") fit();
    else if (key === "+" || key === "=") zoomIn();
    else if (key === "-") zoomOut();
    else if (key === "escape" && status?.jump?.isReplay === false)
      void live.session?.scheduler.stop();
    else return false;
    return true;
  });

  const undoByKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey || isTyping)
      return;
    event.preventDefault();
    undo();
  });
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("keydown", (event) => undoByKey(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  return (
    <div className="life-toolbar row spread">
      <div role="group" aria-label="Time">
        <Button
          variant="primary"
          className="life-play"
          icon={isPlaying ? Pause : Play}
          disabled={isOpening}
          onClick={live.togglePlay}
        >
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button icon={StepForward} iconOnly="narrow" disabled={isOpening} onClick={step}>
          Step
        </Button>
        <IconButton
          icon={RotateCcw}
          disabled={isOpening}
          onClick={() => void live.session?.reset()}
        >
          Reset
        </IconButton>
        <IconButton icon={Trash2} disabled={isOpening} onClick={() => void live.session?.clear()}>
          Clear
        </IconButton>
        <IconButton icon={Undo2} disabled={!status?.canUndo} onClick={undo}>
          Undo
        </IconButton>
      </div>
      <div role="group" aria-label="Tool">
        {TOOLS.map(({ tool, label, icon }) => (
          <IconButton
            key={tool}
            icon={icon}
            aria-pressed={chosen === tool}
            onClick={() => onTool(tool)}
          >
            {label}
          </IconButton>
        ))}
      </div>
      <div role="group" aria-label="View">
        <IconButton icon={ZoomOut} onClick={zoomOut}>
          Zoom out
        </IconButton>
        <IconButton icon={ZoomIn} onClick={zoomIn}>
          Zoom in
        </IconButton>
        <IconButton icon={Maximize} onClick={fit}>
          Fit
        </IconButton>
      </div>
    </div>
  );
}
