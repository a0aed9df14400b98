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
import type { ComponentProps } from "react";
import { Button } from "../../../shared/ui/index.ts";
import type { Status } from "../engine/session.ts";
import type { Controls } from "./useControls.ts";

const TOOLS = [
  { tool: "plant", label: "Plant", icon: Sprout },
  { tool: "erase", label: "Erase", icon: Eraser },
  { tool: "move", label: "Move", icon: Hand },
] as const;

function IconButton(props: ComponentProps<typeof Button> & { icon: LucideIcon; children: string }) {
  return <Button iconOnly title={props.children} {...props} />;
}

export function Toolbar({ controls, status }: { controls: Controls; status: Status | undefined }) {
  const isPlaying = status?.isPlaying ?? false;
  const isOpening = !status || status.jump?.isReplay === true;
  return (
    <div className="life-toolbar">
      <div role="group" aria-label="Time">
        <Button
          variant="primary"
          className="life-play"
          icon={isPlaying ? Pause : Play}
          disabled={isOpening}
          onClick={controls.togglePlay}
        >
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button icon={StepForward} iconOnly="narrow" disabled={isOpening} onClick={controls.step}>
          Step
        </Button>
        <IconButton icon={RotateCcw} disabled={isOpening} onClick={controls.reset}>
          Reset
        </IconButton>
        <IconButton icon={Trash2} disabled={isOpening} onClick={controls.clear}>
          Clear
        </IconButton>
        <IconButton icon={Undo2} disabled={!status?.canUndo} onClick={controls.undo}>
          Undo
        </IconButton>
      </div>
      <div role="group" aria-label="Tool">
        {TOOLS.map(({ tool, label, icon }) => (
          <IconButton
            key={tool}
            icon={icon}
            aria-pressed={controls.tool === tool}
            onClick={() => controls.setTool(tool)}
          >
            {label}
          </IconButton>
        ))}
      </div>
      <div role="group" aria-label="View">
        <IconButton icon={ZoomOut} onClick={controls.zoomOut}>
          Zoom out
        </IconButton>
        <IconButton icon={ZoomIn} onClick={controls.zoomIn}>
          Zoom in
        </IconButton>
        <IconButton icon={Maximize} onClick={controls.fit}>
          Fit
        </IconButton>
      </div>
    </div>
  );
}
