import { createRace, message, restart } from "@parlour/racer";
import { Presentation, RotateCcw, Users } from "lucide-react";
import { useMemo, useState } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useLineUp, type Player } from "../../shared/players/index.ts";
import { goTo } from "../../shared/routes/route.ts";
import { useOpenRecord, useSetting, type Editor } from "../../shared/storage/index.ts";
import { announce, Button, Switch } from "../../shared/ui/index.ts";
import { Coach } from "./Coach.tsx";
import { Debrief } from "./Debrief.tsx";
import { MAX_RACERS, raceCodec, startGame, type RaceGame } from "./game.ts";
import { Log } from "./Log.tsx";
import { RaceTable } from "./RaceTable.tsx";
import { SetUp } from "./SetUp.tsx";
import { snippetOf } from "./snippet.ts";
import { useSolver } from "./useSolver.ts";

/** The race that waits on the table at a first visit: the shared players, or the usual two. */
function firstGame(players: readonly Player[]): RaceGame {
  const usual = createRace().racers.map(({ name }) => ({ name, bot: false }));
  const standIns = usual.filter(({ name }) => !players.some((player) => player.name === name));
  try {
    return startGame([...players, ...standIns].slice(0, Math.max(2, players.length)));
  } catch {
    // The engine tells names apart more strictly than the list of players does.
    return startGame(usual);
  }
}

export function RacerPage() {
  const saved = useOpenRecord(raceCodec);
  const [players, setPlayers] = useLineUp("racer", { max: MAX_RACERS, bots: true });
  const game = useMemo(() => saved.state ?? firstGame(players), [saved.state, players]);
  const [isSettingUp, setSettingUp] = useState(false);

  function start(next: RaceGame) {
    saved.start(next);
    setSettingUp(false);
    announce(message(next.race));
  }

  function startAfresh(next: RaceGame) {
    setPlayers(next.race.racers.map(({ name }, seat) => ({ name, bot: next.bots[seat] !== null })));
    start(next);
  }

  return (
    <GameFrame
      game="racer"
      saved={saved}
      code={snippetOf(game)}
      actions={
        <>
          <Button icon={RotateCcw} onClick={() => start({ ...game, race: restart(game.race) })}>
            New Race
          </Button>
          <Button icon={Users} iconOnly="narrow" onClick={() => setSettingUp(true)}>
            Racers and rules
          </Button>
          <Button icon={Presentation} iconOnly="narrow" onClick={() => goTo("racer/workshop")}>
            Workshop
          </Button>
        </>
      }
    >
      <RaceView key={saved.id} game={game} editor={saved} />
      {isSettingUp && (
        <SetUp game={game} onStart={startAfresh} onClose={() => setSettingUp(false)} />
      )}
    </GameFrame>
  );
}

/** All that shows one race, so that none of it lingers into the next. */
function RaceView({ game, editor }: { game: RaceGame; editor: Editor<RaceGame> }) {
  const [coach, setCoach] = useSetting("racer-coach", ["shown", "hidden"]);
  const solved = useSolver("forecast", coach === "shown" ? game : undefined);
  return (
    <>
      <RaceTable game={game} editor={editor} coach={solved}>
        <Switch
          label="Coach"
          checked={coach === "shown"}
          onChange={(shown) => setCoach(shown ? "shown" : "hidden")}
        />
      </RaceTable>
      <div className="racer-panels">
        {coach === "shown" && <Coach solved={solved} />}
        <Log race={game.race} />
      </div>
      <Debrief game={game} />
    </>
  );
}
