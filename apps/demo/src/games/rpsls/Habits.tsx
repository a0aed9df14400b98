import { findHabits, type Round } from "@parlour/rpsls";
import { useMemo, useState } from "react";
import { Panel, Segmented } from "../../shared/ui/index.ts";
import type { Duel } from "./duel.ts";
import { capitalised, percent } from "./phrases.ts";
import { Shares } from "./Shares.tsx";

const HABITS_SHOWN = 4;
const ROUNDS_TO_JUDGE = 30;

export function Habits({ duel: { match, bot }, rounds }: { duel: Duel; rounds: readonly Round[] }) {
  const { players, rules } = match.options;
  const [chosen, setChosen] = useState<0 | 1>(0);
  const seat = bot === null ? chosen : 0;
  const habits = useMemo(() => findHabits(match, seat).slice(0, HABITS_SHOWN), [match, seat]);
  const shareOf = (weapon: string) =>
    rounds.filter(({ throws }) => throws[seat] === weapon).length / Math.max(rounds.length, 1);

  return (
    <Panel title="How predictable are you?">
      {bot === null && (
        <Segmented
          label="Whose habits"
          hideLabel
          value={seat}
          onChange={setChosen}
          options={([0, 1] as const).map((value) => ({ value, label: players[value] }))}
        />
      )}
      {habits.length > 0 ? (
        <ul className="rpsls-habits">
          {habits.map(({ situation, response, count, outOf, chance }) => (
            <li key={situation + response}>
              <strong className="display">{percent(count / outOf)}</strong>
              <p>
                {capitalised(situation)}, you {response}.{" "}
                <span className="soft">
                  {count} times of {outOf}; chance would give {percent(chance)}.
                </span>
              </p>
            </li>
          ))}
        </ul>
      ) : (
        <p>
          {rounds.length < ROUNDS_TO_JUDGE
            ? "Too soon to tell. A habit takes some dozens of rounds to stand out from luck, so try an endless match."
            : "No habit stands out from luck so far. Keep going: few people stay random for long."}
        </p>
      )}
      {rounds.length > 0 && (
        <>
          <h3 className="eyebrow">What you throw</h3>
          <Shares shares={rules.weapons.map((weapon) => [weapon, shareOf(weapon)])} />
        </>
      )}
    </Panel>
  );
}
