import { standingTables, type SheetTable, type Standings } from "@parlour/bowling";
import { Printer } from "lucide-react";
import { useMemo, useState } from "react";
import { useSetting } from "../../../shared/storage/index.ts";
import { Button, Panel, Select, Switch, Table } from "../../../shared/ui/index.ts";
import { weekOptions, type OpenLeague } from "./open-league.ts";

function matchesTable({ matches }: Standings): SheetTable {
  return {
    columns: ["Week", "Team", "With handicap", "Opponent", "With handicap", "Points"],
    rows: matches.map(({ week, teams }) => [
      week,
      ...teams.flatMap(({ team, totals, forfeits }) => [
        team,
        totals.map((total, game) => (forfeits[game] ? "forfeit" : total)).join(", "),
      ]),
      teams.map(({ points }) => points).join("–"),
    ]),
    names: [0, 1, 2, 3, 4],
  };
}

/** The weekly sheet to pin up. */
export function StandingSheet({ league, about }: OpenLeague) {
  const [chosen, setChosen] = useState(Infinity);
  const [matches, setMatches] = useSetting("bowling-matches", ["all", "week"]);
  const week = Math.min(chosen, about.lastWeek);
  const { title, sections, sheet } = useMemo(
    () => standingTables(league, { week }),
    [league, week],
  );
  const season = { heading: "Every match", tables: [matchesTable(sheet)], across: 1 };

  return (
    <Panel
      title={title}
      className="league-sheet"
      actions={
        <>
          <Select
            label="Standings after"
            hideLabel
            value={week}
            options={weekOptions(0, about.lastWeek)}
            onChange={setChosen}
          />
          <Switch
            label="Every match"
            checked={matches === "all"}
            onChange={(isAll) => setMatches(isAll ? "all" : "week")}
          />
          <Button icon={Printer} onClick={() => print()}>
            Print
          </Button>
        </>
      }
    >
      {sheet.notes.length > 0 && (
        <ul className="league-notes" aria-label="Notes">
          {sheet.notes.map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
      )}
      {[...sections, ...(matches === "all" && sheet.matches.length > 0 ? [season] : [])].map(
        ({ heading, tables, across }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <div className="league-tables" data-across={across}>
              {tables.map(({ caption, columns, rows, names }, at) => (
                <Table
                  key={at}
                  caption={caption ?? heading}
                  hideCaption={caption === undefined}
                  rows={rows}
                  pageSize={Infinity}
                  columns={columns.map((header, column) => ({
                    header,
                    cell: (row: (typeof rows)[number]) => <bdi>{row[column] ?? "–"}</bdi>,
                    numeric: !names.includes(column),
                    rowHeader: column === names[0],
                  }))}
                />
              ))}
            </div>
          </section>
        ),
      )}
    </Panel>
  );
}
