import { createMatch, deserializeMatch, isOver, serialize, type Match } from "@parlour/bowling";
import { Plus } from "lucide-react";
import { useEffect, useRef } from "react";
import { GameFrame } from "../../shared/frame/GameFrame.tsx";
import { goTo, useRoute } from "../../shared/routes/route.ts";
import { useSavedGame, type GameCodec } from "../../shared/storage/index.ts";
import { announce, askToConfirm, Button, Tabs } from "../../shared/ui/index.ts";
import { BowlingTable } from "./BowlingTable.tsx";
import { useHistoryKeeper } from "./history/history.ts";
import { HistoryTab } from "./history/HistoryTab.tsx";
import { LeagueTab } from "./league/LeagueTab.tsx";
import { SetUp } from "./SetUp.tsx";
import { snippetFor } from "./snippet.ts";
import { describeMatch, sayStatus } from "./wording.ts";

const matchCodec: GameCodec<Match> = {
  kind: "bowling",
  serialize,
  deserialize: deserializeMatch,
  inProgress: (match) => !isOver(match) && match.sides.some(({ game }) => game.balls.length > 0),
  describe: describeMatch,
};

const tabs = [
  { value: "bowling", label: "Lane" },
  { value: "bowling/history", label: "History" },
  { value: "bowling/league", label: "League" },
] as const;

export function BowlingPage() {
  const saved = useSavedGame(matchCodec);
  const match = saved.state;
  const keepHistory = useHistoryKeeper();
  const { path } = useRoute();
  const tab = tabs.findLast(({ value }) => path?.startsWith(value))?.value ?? "bowling";
  // Another match, as from Saved games, brings the lane back into view.
  const shown = useRef(match);
  useEffect(() => {
    if (shown.current !== match) goTo("bowling");
    shown.current = match;
  }, [match]);

  function start(next: Match) {
    saved.set(next);
    announce(sayStatus(next));
  }

  async function leaveMatch(current: Match) {
    const mayLeave =
      !matchCodec.inProgress(current) ||
      (await askToConfirm({
        title: "Give up this game?",
        message: "It is not finished, so it will not go into the history.",
        action: "Give it up",
      }));
    if (mayLeave) saved.set(undefined);
  }

  const lane = match ? (
    <BowlingTable
      match={match}
      onChange={(next) => {
        saved.set(next);
        keepHistory(match, next);
      }}
      whenOver={
        <Button
          variant="primary"
          onClick={() => start(createMatch({ bowlers: match.sides, variant: match.variant }))}
        >
          Bowl another game
        </Button>
      }
    />
  ) : (
    <SetUp onStart={start} />
  );

  return (
    <GameFrame
      game="bowling"
      saved={saved}
      code={tab === "bowling" ? snippetFor(match) : undefined}
      actions={
        match && (
          <Button icon={Plus} iconOnly="narrow" onClick={() => void leaveMatch(match)}>
            New game
          </Button>
        )
      }
    >
      <Tabs label="Bowling" tabs={tabs} value={tab} onChange={goTo}>
        {{ bowling: lane, "bowling/history": <HistoryTab />, "bowling/league": <LeagueTab /> }[tab]}
      </Tabs>
    </GameFrame>
  );
}
