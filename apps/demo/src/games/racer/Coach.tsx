import { nextRacer, speeds, type Forecast, type Odds, type Race } from "@parlour/racer";
import { Notice, Panel, Table, type Column } from "../../shared/ui/index.ts";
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

function Chances({ race, forecast }: { race: Race; forecast: Forecast }) {
  const { now, choice, approximate } = forecast;
  const racer = nextRacer(race);
  // The last row, past the racers, is the chance that nobody wins.
  const chances = (header: string, { wins, nobody }: Odds): Column<string> => ({
    header,
    numeric: true,
    cell: (_, seat) => percent(wins[seat] ?? nobody),
  });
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
        rows={[...race.racers.map(({ name }) => name), "Nobody"]}
        isMarked={(_, seat) => race.racers[seat] === racer}
        columns={[
          { header: "Wins", cell: (name) => <bdi>{name}</bdi>, rowHeader: true },
          chances("Now", now),
          ...(choice ? speeds.map((speed) => chances(`If ${speed}`, choice.after[speed])) : []),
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
