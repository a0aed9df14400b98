import { changeLeague, type League, type MatchScores, type RecapSheet } from "@parlour/bowling";
import { useState } from "react";
import { attempt, Button, Dialog, Notice, Select, TextField } from "../../../../shared/ui/index.ts";
import type { OpenLeague } from "../open-league.ts";
import { checkNewcomer, readBowlers } from "../roster.ts";
import { marked, replaced, VACANT, withRows, type Seat } from "./lineup.ts";

const happenings = [
  { value: "absent", label: "Is absent" },
  { value: "replaced", label: "Is replaced" },
  { value: "vacant", label: "Leaves a vacancy" },
] as const;

const NEWCOMER = "";

interface LineupDialogProps extends Pick<OpenLeague, "league" | "about"> {
  scores: MatchScores;
  bowlers: RecapSheet["bowlers"];
  start: Seat;
  /** Gets the league too, which may have a new bowler. Throws if the line-up is refused. */
  onChange: (scores: MatchScores, league: League) => void;
  onClose: () => void;
}

/** An absence or a substitution, from any game on. */
export function LineupDialog({
  league,
  about,
  scores,
  bowlers,
  start,
  onChange,
  onClose,
}: LineupDialogProps) {
  const rows = scores.teams.flatMap(
    (team, side) => team?.lineup.map((row, place) => ({ row, side, place, team: team.team })) ?? [],
  );
  const [chosen, choose] = useState(
    rows.findIndex(({ side, place }) => side === start.side && place === start.place),
  );
  const [happening, setHappening] = useState<(typeof happenings)[number]["value"]>("absent");
  const [from, setFrom] = useState(0);
  const [by, setBy] = useState(NEWCOMER);
  const [newcomer, setNewcomer] = useState("");
  const [error, setError] = useState<string>();
  const seat = rows[chosen];
  if (!seat) return null;
  const { row, team } = seat;
  // The team's own spares come first, then the league's substitutes.
  const rank = (own: string | null) => (own === team ? 0 : own === null ? 1 : 2);
  const free = bowlers
    .filter(({ bowler }) => !rows.some(({ row }) => row.bowler === bowler))
    .sort((a, b) => rank(a.team) - rank(b.team));

  const apply = () => {
    if (happening === "absent") {
      onChange(withRows(scores, seat, [marked(row, from, "a")]), league);
      return;
    }
    if (happening === "vacant") {
      onChange(withRows(scores, seat, replaced(marked(row, from, "v"), from, VACANT)), league);
      return;
    }
    if (by !== NEWCOMER) {
      onChange(withRows(scores, seat, replaced(row, from, by)), league);
      return;
    }
    const [{ name, enteringAverage } = { name: "" }] = readBowlers(newcomer);
    const joined = changeLeague(league, {
      type: "bowler",
      bowler: checkNewcomer(about, name),
      enteringAverage,
    });
    onChange(withRows(scores, seat, replaced(row, from, name)), joined);
  };

  return (
    <Dialog title="Change the line-up" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const { error } = attempt(apply);
          if (error) setError(error);
          else onClose();
        }}
      >
        <Select
          label="Bowler"
          value={chosen}
          options={rows.map(({ row, team }, value) => ({ value, label: `${row.bowler}, ${team}` }))}
          onChange={choose}
        />
        <div className="bowling-fields">
          <Select
            label="What happens"
            value={happening}
            options={happenings}
            onChange={setHappening}
          />
          <Select
            label="From"
            value={from}
            options={row.games.map((_, value) => ({ value, label: `Game ${value + 1}` }))}
            onChange={setFrom}
          />
        </div>
        {happening === "replaced" && (
          <Select
            label="By"
            value={by}
            options={[
              { value: NEWCOMER, label: "Someone new to the league" },
              ...free.map(({ bowler, team }) => ({
                value: bowler,
                label: `${bowler}, ${team ?? "substitute"}`,
              })),
            ]}
            onChange={setBy}
          />
        )}
        {happening === "replaced" && by === NEWCOMER && (
          <TextField
            label="Name and any entering average"
            value={newcomer}
            onChange={setNewcomer}
          />
        )}
        {error && <Notice tone="error">{error}.</Notice>}
        <Button type="submit" variant="primary">
          Change it
        </Button>
      </form>
    </Dialog>
  );
}
