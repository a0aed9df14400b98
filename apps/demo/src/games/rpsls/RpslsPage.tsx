import { playedRounds } from "@parlour/rpsls";
import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { useSavedGame } from "../../shared/storage/index.ts";
import { Button } from "../../shared/ui/index.ts";
import { duelCodec, type Duel } from "./duel.ts";
import { DuelTable } from "./DuelTable.tsx";
import { Habits } from "./Habits.tsx";
import { RoundLog } from "./RoundLog.tsx";
import { SetUp } from "./SetUp.tsx";
import { FIRST_SNIPPET, snippetOf } from "./snippet.ts";

export function RpslsPage() {
  const saved = useSavedGame(duelCodec);
  const [last, setLast] = useState<Duel>();
  const duel = saved.state;
  const rounds = useMemo(() => (duel ? playedRounds(duel.match) : []), [duel]);

  async function leave(current: Duel) {
    const question = {
      title: "Leave this match?",
      message: `${duelCodec.describe(current)}, is not finished. A new match takes its place.`,
      action: "Leave it",
    };
    if (!(await saved.mayReplace(question))) return;
    setLast(current);
    saved.set(undefined);
  }

  return (
    <GameFrame
      game="rpsls"
      saved={saved}
      code={duel ? snippetOf(duel) : FIRST_SNIPPET}
      actions={
        duel && (
          <Button icon={Plus} iconOnly="narrow" onClick={() => void leave(duel)}>
            New match
          </Button>
        )
      }
    >
      {duel ? (
        <>
          <DuelTable duel={duel} onChange={saved.set} />
          <div className="columns">
            <Habits duel={duel} rounds={rounds} />
            <RoundLog match={duel.match} rounds={rounds} />
          </div>
        </>
      ) : (
        <SetUp last={last} onStart={saved.set} />
      )}
    </GameFrame>
  );
}
