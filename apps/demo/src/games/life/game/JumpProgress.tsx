import { useEffect, useState } from "react";
import { Button } from "../../../shared/ui/index.ts";
import type { Status } from "../engine/session.ts";
import { shortCount } from "./counts.ts";

/** Shorter jumps are over before a progress bar could be read. */
const SHOWN_AFTER_MS = 300;

interface JumpProgressProps {
  jump: NonNullable<Status["jump"]>;
  generation: bigint;
  onCancel: () => void;
}

/** How far a jump, or the replay of a stored game, has come. */
export function JumpProgress({ jump, generation, onCancel }: JumpProgressProps) {
  const { from, to, isReplay } = jump;
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  const thousandths = to > from ? Number(((generation - from) * 1000n) / (to - from)) : 0;
  return (
    <div className="life-jump-progress card">
      <label>
        {isReplay ? "Catching up" : "Jumping"} to generation {shortCount(to)}
        <progress max={1000} value={thousandths} />
      </label>
      <Button onClick={onCancel}>{isReplay ? "Stop here" : "Cancel"}</Button>
    </div>
  );
}
