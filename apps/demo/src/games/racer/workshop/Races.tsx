import { isOver, message, startFinal, tally, undo, winners, type Race } from "@parlour/racer";
import { ArrowRight, Trophy } from "lucide-react";
import { useMemo } from "react";
import type { Editor } from "../../../shared/storage/index.ts";
import { announce, Button, Panel, Select, Table } from "../../../shared/ui/index.ts";
import type { RaceGame } from "../game.ts";
import { RaceTable } from "../RaceTable.tsx";
import { heatsRun, raceOnTrack, resultOf, withRace, type Session } from "./session.ts";

const namesOf = ({ racers }: Race) => racers.map(({ name }) => name).join(", ");

interface RacesProps {
  session: Session;
  editor: Editor<Session>;
  onDebrief: () => void;
}

/** The heat or final on the track, the way to the next, the tally and the draw. */
export function Races({ session, editor, onDebrief }: RacesProps) {
  const { workshop, heat } = session;
  const { heats, final, heatSize } = workshop;
  const race = raceOnTrack(session);
  const game = useMemo(() => ({ race, bots: race.racers.map(() => null) }), [race]);
  const standings = useMemo(() => tally(workshop), [workshop]);
  const waiting = [...heats.keys()].filter((at) => at !== heat && !isOver(heats[at] ?? race));
  const next = final ? undefined : (waiting.find((at) => at > heat) ?? waiting[0]);
  const nextRace = next === undefined ? undefined : heats[next];
  const [champion] = final ? winners(final) : [];

  function go(to: Session, label: string) {
    editor.set(to, `going to ${label}`);
    announce(`Now ${label}. ${message(raceOnTrack(to))}`);
  }
  const goToHeat = (at: number) => go({ workshop, heat: at }, `heat ${at + 1}`);
  const goToFinal = () => go({ workshop: startFinal(workshop), heat }, "the final");

  function goOn() {
    if (final) onDebrief();
    else if (next === undefined) goToFinal();
    else goToHeat(next);
  }

  const raceEditor: Editor<RaceGame> = {
    set: (changed, label) => editor.set(withRace(session, changed.race), label),
    amend: (changed) => editor.amend(withRace(session, changed.race)),
    history: editor.history,
  };

  return (
    <>
      <div className="row spread">
        <h2 className="workshop-stage">
          {champion !== undefined && <Trophy aria-hidden />}
          {final ? "The final" : `Heat ${heat + 1} of ${heats.length}`}
          {champion !== undefined && <bdi>: {champion} wins</bdi>}
        </h2>
        <Button
          className="screen-only"
          variant="primary"
          icon={ArrowRight}
          disabled={!isOver(race)}
          onClick={goOn}
        >
          On to {final ? "the debrief" : next === undefined ? "the final" : `heat ${next + 1}`}
        </Button>
      </div>
      <div className="screen-only">
        <RaceTable
          key={final ? "final" : heat}
          game={game}
          editor={raceEditor}
          hidesRules={heatsRun(workshop) > 0}
        >
          <Button
            disabled={race.log.length === 0}
            onClick={() => editor.set(withRace(session, undo(race)), "taking back a turn")}
          >
            Take back a turn
          </Button>
        </RaceTable>
      </div>
      {nextRace && (
        <p className="screen-only">
          <strong>Up next:</strong> {namesOf(nextRace)}
        </p>
      )}
      <div className="columns">
        <Panel title="Tally">
          <p className="soft">
            By wins, then distance, then least damage. The first {heatSize} reach the final, and the
            best rolls first.
          </p>
          <Table
            caption="Tally of the heats"
            hideCaption
            rows={standings}
            isMarked={({ races }, at) => races > 0 && at < heatSize}
            columns={[
              { header: "Place", cell: ({ place, races }) => (races > 0 ? place : "–") },
              { header: "Name", cell: ({ name }) => <bdi>{name}</bdi>, rowHeader: true },
              { header: "Wins", cell: ({ wins, races }) => `${wins} of ${races}`, numeric: true },
              { header: "Distance", cell: ({ distance }) => distance, numeric: true },
              { header: "Damage", cell: ({ damage }) => damage, numeric: true },
            ]}
          />
        </Panel>
        <Panel title="The draw">
          {!final && (
            <div className="row fields screen-only">
              <Select
                label="On the track"
                value={heat}
                options={heats.map((_, value) => ({ value, label: `Heat ${value + 1}` }))}
                onChange={goToHeat}
              />
              <Button disabled={heatsRun(workshop) === 0} onClick={goToFinal}>
                Start the final now
              </Button>
            </div>
          )}
          <Table
            caption="The heats"
            hideCaption
            rows={heats}
            isMarked={(_, at) => !final && at === heat}
            columns={[
              { header: "Heat", cell: (_, at) => at + 1, rowHeader: true },
              { header: "Racers, in their order", cell: namesOf },
              {
                header: "Winner",
                cell: (it) => <bdi>{final && !isOver(it) ? "Not run" : resultOf(it)}</bdi>,
              },
            ]}
          />
        </Panel>
      </div>
    </>
  );
}
