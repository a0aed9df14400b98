import { useId, useMemo, useState } from "react";
import { useReducedMotion } from "../../../shared/ui/index.ts";
import { Preview } from "../board/Preview.tsx";
import type { Scene } from "../stored-game.ts";
import { sceneOf, thumbnailOf, type Preset } from "./preset.ts";

const PREVIEW_SPEED = 6;

interface PresetCardsProps {
  presets: readonly Preset[];
  onStart: (scene: Scene) => void;
}

/** Cards that each start a game. A card's picture comes to life under the pointer or the focus. */
export function PresetCards({ presets, onStart }: PresetCardsProps) {
  return (
    <ul className="life-presets">
      {presets.map((preset) => (
        <li key={preset.name}>
          <Card preset={preset} onClick={() => onStart(sceneOf(preset))} />
        </li>
      ))}
    </ul>
  );
}

function Card({ preset, onClick }: { preset: Preset; onClick: () => void }) {
  const id = useId();
  const [isActive, setIsActive] = useState(false);
  const isStill = useReducedMotion();
  const thumbnail = useMemo(() => thumbnailOf(preset), [preset]);
  const [enter, leave] = [() => setIsActive(true), () => setIsActive(false)];
  return (
    <button
      type="button"
      className="life-preset"
      aria-labelledby={`${id}-name`}
      aria-describedby={`${id}-about`}
      onClick={onClick}
      onPointerEnter={enter}
      onPointerLeave={leave}
      onFocus={enter}
      onBlur={leave}
    >
      <Preview {...thumbnail} speed={isActive && !isStill ? PREVIEW_SPEED : 0} />
      <span id={`${id}-name`} className="display">
        {preset.name}
      </span>
      <span id={`${id}-about`} className="soft">
        {preset.about}
      </span>
    </button>
  );
}
