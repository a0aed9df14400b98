import { formatGame } from "@parlour/bowling";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { announce, Button, Dialog, Table } from "../../../shared/ui/index.ts";
import type { PastGame } from "./history.ts";
import { ScoreLine } from "../ScoreLine.tsx";
import { printDate } from "../wording.ts";

interface GameListProps {
  games: readonly PastGame[];
  onRemove: (game: PastGame) => void;
}

function titleOf({ bowler, date, score }: PastGame): string {
  return [score, bowler, printDate(date)]
    .filter((part) => part !== undefined && part !== "")
    .join(", ");
}

/** Past games, the latest first. Each opens to its frames. */
export function GameList({ games, onRemove }: GameListProps) {
  const [opened, setOpened] = useState<PastGame>();

  function remove(game: PastGame) {
    setOpened(undefined);
    onRemove(game);
    announce(`Deleted ${titleOf(game)}`);
  }

  return (
    <div className="bowling-games">
      <Table
        caption="Games"
        hideCaption
        rows={games.toReversed()}
        pageSize={10}
        columns={[
          { header: "Date", cell: ({ date }) => printDate(date) },
          { header: "Bowler", cell: ({ bowler }) => <bdi>{bowler}</bdi> },
          {
            header: "Score",
            numeric: true,
            cell: (game) => (
              <Button
                variant="quiet"
                aria-label={`Open ${titleOf(game)}`}
                onClick={() => setOpened(game)}
              >
                {game.score}
              </Button>
            ),
          },
        ]}
      />
      {opened && (
        <Dialog
          title={titleOf(opened)}
          onClose={() => setOpened(undefined)}
          actions={
            <Button icon={Trash2} onClick={() => remove(opened)}>
              Delete game
            </Button>
          }
        >
          {opened.game ? (
            <div className="stack" data-lines={1}>
              <ScoreLine name={opened.bowler ?? "This game"} game={opened.game} />
              <code>{formatGame(opened.game)}</code>
            </div>
          ) : (
            <p>The sheet gave only this game’s total.</p>
          )}
        </Dialog>
      )}
    </div>
  );
}
