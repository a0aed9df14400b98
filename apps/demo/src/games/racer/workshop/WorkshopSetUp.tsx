import { createWorkshop, type Workshop } from "@parlour/racer";
import { shuffle } from "d3-array";
import { Flag } from "lucide-react";
import { useRef, useState } from "react";
import { useStoredText } from "../../../shared/storage/index.ts";
import {
  attempt,
  Button,
  counted,
  focusRefusedNumber,
  NumberField,
  Panel,
  Segmented,
  Switch,
  TextArea,
} from "../../../shared/ui/index.ts";
import { MAX_TRACK_LENGTH } from "../game.ts";
import { readNames } from "./names.ts";
import { MAX_PLAYERS } from "./session.ts";

const HEAT_SIZES = [2, 3, 4, 5, 6];

const optionsOf = (values: readonly number[], most: number) =>
  values.map((value) => ({ value, label: String(value), disabled: value > most }));

export function WorkshopSetUp({ onStart }: { onStart: (workshop: Workshop) => void }) {
  const [text, setText] = useStoredText("racer-workshop-names");
  const [wantedSize, setSize] = useState(4);
  const [wantedRounds, setRounds] = useState(Infinity);
  const [finishLine, setFinishLine] = useState(10);
  const [drawsLots, setDrawsLots] = useState(true);
  const [hasTried, setTried] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const players = readNames(text);
  const largest = players.length < 2 ? Infinity : players.length;
  const heatSize = Math.min(wantedSize, largest);
  const rounds = Math.min(wantedRounds, heatSize);
  const options = { players, heatSize, rounds, finishLine };
  const { value: workshop, error } = attempt(() => {
    if (players.length >= 2 && players.length <= MAX_PLAYERS) return createWorkshop(options);
    throw new Error(
      `A workshop takes from 2 to ${MAX_PLAYERS} names, and this list has ${players.length}`,
    );
  });

  function start() {
    setTried(true);
    if (!workshop) form.current?.querySelector("textarea")?.focus();
    else if (!focusRefusedNumber(form.current)) {
      onStart(
        drawsLots ? createWorkshop({ ...options, players: shuffle([...players]) }) : workshop,
      );
    }
  }

  return (
    <div ref={form} className="columns">
      <Panel title="Who is in the room?">
        <TextArea
          label="Names"
          hint={
            workshop
              ? `${players.length} names: ${players.join(" · ")}`
              : `Paste up to ${MAX_PLAYERS}: one a line, or with commas between them.`
          }
          rows={12}
          value={text}
          error={hasTried || players.length >= 2 ? error : undefined}
          onChange={setText}
        />
      </Panel>
      <Panel title="The heats">
        <p>
          Whoever rolls first has the best chance, so the room races in small heats in which the
          seats rotate. The best of the heats meet in a final.
        </p>
        <div className="row fields">
          <Segmented
            label="Racers in a heat"
            value={heatSize}
            options={optionsOf(HEAT_SIZES, largest)}
            onChange={setSize}
          />
          <Segmented
            label="Heats for each person"
            value={rounds}
            options={optionsOf([1, ...HEAT_SIZES].slice(0, heatSize), heatSize)}
            onChange={(count) => setRounds(count === heatSize ? Infinity : count)}
          />
        </div>
        <NumberField
          label="Finish line"
          min={1}
          max={MAX_TRACK_LENGTH}
          value={finishLine}
          onChange={setFinishLine}
        />
        <Switch label="Draw lots for the order" checked={drawsLots} onChange={setDrawsLots} />
        <p role="status">
          {workshop && <strong>{counted(workshop.heats.length, "heat")} and a final. </strong>}
          {rounds === heatSize
            ? "Everybody has every seat once, which is fair. Fewer heats each are quicker."
            : "Some will have better seats than others. The debrief shows what the seats were worth."}
        </p>
        <Button variant="primary" size="large" icon={Flag} onClick={start}>
          Start the heats
        </Button>
      </Panel>
    </div>
  );
}
