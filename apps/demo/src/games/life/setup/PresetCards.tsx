import { useId, useState, type ComponentProps } from "react";
import { useReducedMotion } from "../../../shared/ui/index.ts";
import { Preview } from "../board/Preview.tsx";
import type { Scene } from "../stored-game.ts";
import { sceneOf, thumbnailOf, type Preset } from "./preset.ts";

interface PresetCardsProps {
  presets: readonly Preset[];
  onStart: (scene: Scene) => void;
}

export function PresetCards({ presets, onStart }: PresetCardsProps) {
  const [cards] = useState(() => presets.map((preset) => ({ preset, ...thumbnailOf(preset) })));
  return (
    <ul className="life-presets">
      {cards.map(({ preset, ...thumbnail }) => (
        <Card
          key={preset.name}
          name={preset.name}
          about={preset.about}
          {...thumbnail}
          onClick={() => onStart(sceneOf(preset))}
        />
      ))}
    </ul>
  );
}

type CardProps = ComponentProps<typeof Preview> & {
  name: string;
  about: string;
  onClick: () => void;
};

/** A card that starts a game. Its picture comes to life under the pointer or the focus. */
export function Card({ name, about, onClick, ...preview }: CardProps) {
  const id = useId();
  const [isActive, setIsActive] = useState(false);
  const isStill = useReducedMotion();
  const [enter, leave] = [() => setIsActive(true), () => setIsActive(false)];
  return (
    <li className="life-preset">
      <Preview {...preview} isPlaying={isActive && !isStill} />
      <button
        type="button"
        aria-describedby={id}
        onClick={onClick}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
      >
        <span className="display">{name}</span>
      </button>
      <span id={id} className="soft">
        {about}
      </span>
    </li>
  );
}
