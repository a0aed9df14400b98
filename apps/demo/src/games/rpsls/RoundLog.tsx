import type { Match, Round } from "@parlour/rpsls";
import { Panel, Table } from "../../shared/ui/index.ts";
import { seatOf } from "./phrases.ts";

export function RoundLog({ match, rounds }: { match: Match; rounds: readonly Round[] }) {
  const { players } = match.options;
  return (
    <Panel title="Rounds">
      {rounds.length === 0 ? (
        <p>Each round is written down here, the latest first.</p>
      ) : (
        <Table
          caption="Rounds, the latest first"
          hideCaption
          pageSize={8}
          rows={rounds.toReversed()}
          columns={[
            { header: "No.", rowHeader: true, cell: (round) => round.number },
            ...players.map((header, seat) => ({
              header,
              cell: (round: Round) => round.throws[seat],
            })),
            { header: "Won by", cell: (round) => players[seatOf(round) ?? -1] ?? "Draw" },
          ]}
        />
      )}
    </Panel>
  );
}
