import { useId, useMemo, useState } from "react";
import { useReducedMotion } from "../../../shared/ui/index.ts";
import { Preview } from "../board/Preview.tsx";
import type { Scene } from "../stored-game.ts";
import { sceneOf, thumbnailOf, type Exhibit } from "./exhibit.ts";

const PREVIEW_SPEED = 6;

interface ExhibitsProps {
  exhibits: readonly Exhibit[];
  onStart: (scene: Scene) => void;
}

/** Cards that each start a game. A card's picture comes to life under the pointer or the focus. */
export function Exhibits({ exhibits, onStart }: ExhibitsProps) {
  return (
    <ul className="life-exhibits">
      {exhibits.map((exhibit) => (
        <li key={exhibit.name}>
          <Card exhibit={exhibit} onClick={() => onStart(sceneOf(exhibit))} />
        </li>
      ))}
    </ul>
  );
}

function Card({ exhibit, onClick }: { exhibit: Exhibit; onClick: () => void }) {
  const id = useId();
  const [isNoticed, setIsNoticed] = useState(false);
  const isStill = useReducedMotion();
  const thumbnail = useMemo(() => thumbnailOf(exhibit), [exhibit]);
  const [notice, leave] = [() => setIsNoticed(true), () => setIsNoticed(false)];
  return (
    <button
      type="button"
      className="life-exhibit"
      aria-labelledby={`${id}-name`}
      aria-describedby={`${id}-about`}
      onClick={onClick}
      onPointerEnter={notice}
      onPointerLeave={leave}
      onFocus={notice}
      onBlur={leave}
    >
      <Preview {...thumbnail} speed={isNoticed && !isStill ? PREVIEW_SPEED : 0} />
      <span id={`${id}-name`} className="display">
        {exhibit.name}
      </span>
      <span id={`${id}-about`} className="soft">
        {exhibit.about}
      </span>
    </button>
  );
}
