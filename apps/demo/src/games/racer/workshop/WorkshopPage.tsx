import type { Workshop } from "@parlour/racer";
import { Flag, Plus, Presentation } from "lucide-react";
import { useState } from "react";
import { GameFrame } from "../../../shared/frame/GameFrame.tsx";
import { goTo, useRoute } from "../../../shared/routes/route.ts";
import { useOpenRecord } from "../../../shared/storage/index.ts";
import { Button, Tabs, useKeys } from "../../../shared/ui/index.ts";
import { Races } from "./Races.tsx";
import { RoomDebrief } from "./RoomDebrief.tsx";
import { sessionCodec } from "./session.ts";
import { WorkshopSetUp } from "./WorkshopSetUp.tsx";
import "./workshop.css";

const tabs = [
  { value: "racer/workshop", label: "Races" },
  { value: "racer/workshop/debrief", label: "Debrief" },
] as const;

function snippetOf({ players, heatSize, rounds, finishLine }: Workshop): string {
  return `import * as racer from "@parlour/racer";

let workshop = racer.createWorkshop({
  players: ${JSON.stringify(players)},
  heatSize: ${heatSize}, rounds: ${rounds}, finishLine: ${finishLine},
});
// Bots stand in for the room.
const bot = racer.createBot("optimal");
for (let [heat, race] of workshop.heats.entries()) {
  while (!racer.isOver(race)) {
    race = racer.takeTurn(race, { speed: bot.choose(race), roll: racer.rollDie() });
  }
  workshop = racer.recordRace(workshop, heat, race);
}

console.table(racer.debriefWorkshop(workshop).players);
console.log(racer.message(racer.startFinal(workshop).final));`;
}

export function WorkshopPage() {
  const saved = useOpenRecord(sessionCodec);
  const session = saved.state;
  const { path } = useRoute();
  const [isProjecting, setProjecting] = useState(false);
  const tab = tabs.find(({ value }) => value === path) ?? tabs[0];
  useKeys((key) => {
    if (key === "escape") setProjecting(false);
    return false;
  });

  function start(workshop: Workshop) {
    saved.start({ workshop, heat: 0 });
    goTo("racer/workshop");
  }

  return (
    <GameFrame
      game="racer"
      path="racer/workshop"
      saved={saved}
      code={session && snippetOf(session.workshop)}
      actions={
        <>
          {session && (
            <Button icon={Plus} iconOnly="narrow" onClick={saved.close}>
              New workshop
            </Button>
          )}
          <Button icon={Flag} iconOnly="narrow" onClick={() => goTo("racer")}>
            Single race
          </Button>
        </>
      }
    >
      {session ? (
        <div className="workshop" data-projector={isProjecting}>
          <Button
            className="workshop-projector screen-only"
            icon={Presentation}
            iconOnly="narrow"
            aria-pressed={isProjecting}
            onClick={() => setProjecting(!isProjecting)}
          >
            Projector
          </Button>
          <Tabs label="Workshop" tabs={tabs} value={tab.value} onChange={goTo}>
            {tab === tabs[0] ? (
              <Races
                key={saved.id}
                session={session}
                editor={saved}
                onDebrief={() => goTo(tabs[1].value)}
              />
            ) : (
              <RoomDebrief workshop={session.workshop} />
            )}
          </Tabs>
        </div>
      ) : (
        <WorkshopSetUp onStart={start} />
      )}
    </GameFrame>
  );
}
