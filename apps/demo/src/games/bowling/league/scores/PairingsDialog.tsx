import type { RecapSheet } from "@parlour/bowling";
import { useState } from "react";
import { Button, Dialog, Select } from "../../../../shared/ui/index.ts";
import type { OpenLeague } from "../open-league.ts";

const BYE = "";

type PairingsDialogProps = OpenLeague & { recap: RecapSheet; onClose: () => void };

/** Sets a week's matches by hand. A team put on a lane changes places with the one that was there. */
export function PairingsDialog({ recap: { week, matches }, change, onClose }: PairingsDialogProps) {
  const [order, setOrder] = useState(
    matches.flatMap(({ teams }) => teams.map((side) => side?.team ?? BYE)),
  );
  const isFixed = (at: number) => matches[at >> 1]?.isRecorded;
  const options = [...new Set(order.filter((_, at) => !isFixed(at)))]
    .sort()
    .map((value) => ({ value, label: value || "Bye" }));
  const pairs = matches.flatMap((_, match) => {
    const [first, second = null] = order
      .slice(2 * match, 2 * match + 2)
      .filter((team) => team !== BYE);
    return first === undefined ? [] : [[first, second] as const];
  });

  function set(wanted: typeof pairs | null) {
    change({ type: "pairings", week, pairs: wanted });
    onClose();
  }

  return (
    <Dialog
      title={`Who meets whom in week ${week}`}
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => set(null)}>Follow the schedule</Button>
          <Button variant="primary" onClick={() => set(pairs)}>
            Set these
          </Button>
        </>
      }
    >
      <div className="league-pairs">
        {order.map((team, at) => (
          <Select
            key={at}
            label={`Lane ${matches[at >> 1]?.lanes[at % 2] ?? ""}`}
            hint={isFixed(at) && "Has scores"}
            disabled={isFixed(at)}
            value={team}
            options={isFixed(at) ? [{ value: team, label: team || "Bye" }] : options}
            onChange={(other) =>
              setOrder(
                order
                  .with(
                    order.findIndex((it, place) => it === other && !isFixed(place)),
                    team,
                  )
                  .with(at, other),
              )
            }
          />
        ))}
      </div>
    </Dialog>
  );
}
