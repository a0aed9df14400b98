import { BowlingTable } from "../bowling/BowlingTable.tsx";
import { useHistoryKeeper } from "../bowling/history/history.ts";
import { RaceTable } from "../racer/RaceTable.tsx";
import { colourOf } from "./colours.ts";
import { LifeTable } from "./LifeTable.tsx";
import { currentEvent, entrantsOf, type Night } from "./rules/night.ts";
import { ThrowOffTable } from "./ThrowOffTable.tsx";

/** The table of the game that is being played. */
export function EventTable({
  night,
  onChange,
}: {
  night: Night;
  onChange: (night: Night) => void;
}) {
  const keepInHistory = useHistoryKeeper();
  const event = currentEvent(night);
  const { players, rpsls, racer, bowling, life } = night;
  if (event === "rpsls" && rpsls) {
    return (
      <ThrowOffTable
        players={players}
        throws={rpsls}
        onChange={(throws) => onChange({ ...night, rpsls: throws })}
      />
    );
  }
  if (event === "racer" && racer) {
    return (
      <RaceTable
        game={racer}
        colours={entrantsOf(night, "racer").map((player) => colourOf(night, player))}
        onChange={(game) => onChange({ ...night, racer: game })}
      />
    );
  }
  if (event === "bowling" && bowling) {
    return (
      <div data-game="bowling">
        <BowlingTable
          match={bowling}
          onChange={(match) => {
            keepInHistory(bowling, match);
            onChange({ ...night, bowling: match });
          }}
        />
      </div>
    );
  }
  return (
    life && (
      <LifeTable
        planters={entrantsOf(night, "life")}
        colourOf={(player) => colourOf(night, player)}
        round={life}
        onChange={(round) => onChange({ ...night, life: round })}
      />
    )
  );
}
