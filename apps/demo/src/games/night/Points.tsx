import { Bot } from "lucide-react";
import { Panel, Table, useMediaQuery, type Column } from "../../shared/ui/index.ts";
import { colourOf } from "./colours.ts";
import { entrantsOf, events, isDecided, type EventName, type Night } from "./rules/night.ts";
import { standingsOf, type Standing } from "./rules/points.ts";
import { formatPoints, ordinal, SCORING } from "./wording.ts";

/** The one table that carries the points from game to game. */
export function Points({ night }: { night: Night }) {
  const standings = standingsOf(night);
  const isNarrow = useMediaQuery("(width < 40rem)");
  const games = night.programme.filter((event) => !isNarrow || event !== "rpsls");
  const hasScores = standings.some(({ total }) => total > 0);

  function resultOf({ player, seat, results }: Standing, event: EventName) {
    if (event === "rpsls")
      return isDecided(night, event) ? (
        <span className="soft">plays {ordinal(seat + 1)}</span>
      ) : undefined;
    if (!entrantsOf(night, event).includes(player)) return <span className="soft">sits out</span>;
    const result = results[event];
    return (
      result && (
        <span className="night-result">
          <strong>{formatPoints(result.points)}</strong> <span className="soft">{result.note}</span>
        </span>
      )
    );
  }

  const columns: Column<Standing>[] = [
    {
      header: "Player",
      rowHeader: true,
      cell: ({ player, place }) => (
        <span className="night-player">
          {hasScores && <span className="soft">{ordinal(place)} </span>}
          <bdi className="display truncated" style={{ color: colourOf(night, player) }}>
            {player.name}
          </bdi>
          {player.bot && <Bot role="img" aria-label="Bot" />}
        </span>
      ),
    },
    {
      header: "Total",
      numeric: true,
      cell: ({ total }) => <span className="night-total display">{formatPoints(total)}</span>,
    },
    ...games.map((event) => ({
      header: events[event].title,
      numeric: true,
      cell: (standing: Standing) => resultOf(standing, event) ?? <span className="soft">–</span>,
    })),
  ];
  return (
    <Panel title="Points" className="night-points">
      <Table
        caption="Points by player and game"
        hideCaption
        rows={standings}
        columns={columns}
        isMarked={({ place }) => hasScores && place === 1}
      />
      <p className="soft">{SCORING}</p>
    </Panel>
  );
}
