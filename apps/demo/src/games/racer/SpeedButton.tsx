import { takeTurn, type Race, type Speed } from "@parlour/racer";
import { Gauge, Zap } from "lucide-react";
import { useId } from "react";
import { Button } from "../../shared/ui/index.ts";

const ROLLS = [1, 2, 3, 4, 5, 6];

interface SpeedButtonProps {
  speed: Speed;
  /** The race, if it is a person's turn. */
  race: Race | undefined;
  isAdvised: boolean;
  onClick: () => void;
}

/** A speed, with what it could do on this turn. */
export function SpeedButton({ speed, race, isAdvised, onClick }: SpeedButtonProps) {
  const id = useId();
  return (
    <div className="racer-speed-choice" data-speed={speed}>
      <Button
        className="racer-speed"
        size="large"
        variant={speed === "SUPER" ? "primary" : "plain"}
        aria-describedby={id}
        aria-keyshortcuts={speed[0]}
        disabled={!race}
        onClick={onClick}
      >
        <span className="racer-speed-name display">
          {speed === "SUPER" ? <Zap aria-hidden /> : <Gauge aria-hidden />}
          {speed}
        </span>
      </Button>
      <span id={id} className="racer-speed-note">
        {race && prospects(race, speed)}
        {race && isAdvised && <span className="racer-pick"> Coach’s pick</span>}
      </span>
    </div>
  );
}

/** Found by trying every roll on the engine. */
function prospects(race: Race, speed: Speed): string {
  const turns = ROLLS.flatMap((roll) => takeTurn(race, { speed, roll }).log.slice(-1));
  const moves = turns.map(({ move }) => move);
  const [least, most] = [Math.min(...moves), Math.max(...moves)];
  const harm = Math.max(...turns.map(({ damage, newDamage }) => newDamage - damage));
  const move = most === 0 ? "Cannot move" : `Move ${least}–${most}`;
  if (turns.every(({ crashed }) => crashed)) return `${move}, then crash`;
  if (turns.some(({ crashed }) => crashed)) return "Win or crash";
  return harm > 0 ? `${move}, +${harm} damage` : move;
}
