import { standing, type Match, type Round } from "@parlour/rpsls";
import { counted, seatColour } from "../../shared/ui/index.ts";
import { capitalised, describeLength, glyphOf, resignation, seatOf, verdict } from "./phrases.ts";

interface ShowdownProps {
  match: Match;
  round: Round | undefined;
  /** What to say while the cards are face down. */
  waiting: string | undefined;
}

export function Scoreboard({ match }: { match: Match }) {
  const { wins, draws } = standing(match);
  return (
    <div className="rpsls-score">
      {match.options.players.map((name, seat) => (
        <p key={name} className="rpsls-side" style={{ color: seatColour(seat) }}>
          <span className="truncated">{name}</span>{" "}
          <strong className="display">{wins[seat]}</strong>
        </p>
      ))}
      <p className="eyebrow">
        <span>{describeLength(match)}</span> {draws > 0 && <span>{counted(draws, "draw")}</span>}
      </p>
    </div>
  );
}

/** The two throws of the last round as cards, face down before the first, and why one won. */
export function Showdown({ match, round, waiting = "Pick a weapon to begin" }: ShowdownProps) {
  const reason = round ? capitalised(round.reason) : resignation(match);
  return (
    <div className="rpsls-showdown" key={round?.number}>
      {[0, 1].map((seat) => {
        const weapon = round?.throws[seat];
        return (
          <div
            key={seat}
            className="rpsls-card display"
            data-face={weapon === undefined ? "down" : "up"}
            data-beaten={round && seatOf(round) === 1 - seat}
            style={{ borderColor: seatColour(seat) }}
            aria-hidden
          >
            {weapon !== undefined && glyphOf(match.options.rules, weapon)}
          </div>
        );
      })}
      <p className="rpsls-reason">
        <strong className="display">{reason ?? "Ready, set…"}</strong>{" "}
        <span>{reason ? verdict(match, round) : waiting}</span>
      </p>
    </div>
  );
}
