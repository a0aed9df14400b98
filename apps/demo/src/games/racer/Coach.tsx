import { nextRacer, speeds, type Forecast, type Odds, type Race } from "@parlour/racer";
import { Notice, Panel, Table } from "../../shared/ui/index.ts";
import { percent } from "./percent.ts";
import type { Solved } from "./useSolver.ts";

export function Coach({ solved: { latest, current, error } }: { solved: Solved<"forecast"> }) {
  const accuracy = current?.approximate ? "Approximate" : "Exact";
  return (
    <Panel
      title="Coach"
      actions={<span className="eyebrow">{current ? accuracy : !error && "Solving…"}</span>}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {latest && <Chances race={latest.question.race} forecast={latest.answer} />}
    </Panel>
  );
}

function Chances({
  race,
  forecast: { now, choice, approximate },
}: {
  race: Race;
  forecast: Forecast;
}) {
  const racer = nextRacer(race);
  const rows = [
    ...race.racers.map(({ name }, seat) => ({
      name,
      seat,
      of: (odds: Odds) => odds.wins[seat] ?? 0,
    })),
    { name: "Nobody", seat: -1, of: (odds: Odds) => odds.nobody },
  ];
  const views = [
    { header: "Now", odds: now },
    ...(choice
      ? speeds.map((speed) => ({ header: `If ${speed}`, odds: choice.after[speed] }))
      : []),
  ];
  return (
    <>
      <p className="racer-advice">
        {racer && choice ? (
          <>
            <bdi>{racer.name}</bdi> should go <strong>{choice.speed}</strong>.
          </>
        ) : (
          "The race is over."
        )}
      </p>
      <Table
        caption="Chance of winning"
        hideCaption
        rows={rows}
        isMarked={({ seat }) => race.racers[seat] === racer}
        columns={[
          { header: "Wins", cell: ({ name }) => <bdi>{name}</bdi>, rowHeader: true },
          ...views.map(({ header, odds }) => ({
            header,
            numeric: true,
            cell: (row: (typeof rows)[number]) => percent(row.of(odds)),
          })),
        ]}
      />
      {choice && (
        <p className="soft">
          {approximate &&
            "Too many racers can still win to solve this exactly, so the coach and the optimal bots use an approximation. "}
          People are taken to play their best from here on.
        </p>
      )}
    </>
  );
}
