import { describeLeague } from "@parlour/bowling";
import { useMemo } from "react";
import { goTo } from "../../../shared/routes/route.ts";
import { useCollection, useSessionState } from "../../../shared/storage/index.ts";
import { CodePanel, Select } from "../../../shared/ui/index.ts";
import { LEAGUE_SNIPPET } from "../snippet.ts";
import { LeagueSetUp } from "./LeagueSetUp.tsx";
import { Season } from "./Season.tsx";
import { leagueCodec } from "./stored-league.ts";
import "../records.css";
import "./league.css";

const NEW = "new";

export function LeagueTab() {
  const { items, add, replace, remove } = useCollection(leagueCodec);
  const [chosen, choose] = useSessionState("bowling-league", "");
  const shown =
    chosen === NEW ? undefined : (items.find(({ key }) => key === chosen) ?? items.at(-1));
  const options = useMemo(
    () => items.map(({ key, value }) => ({ value: key, label: describeLeague(value.league).name })),
    [items],
  );
  const picker = items.length > 0 && (
    <Select
      className="league-picker screen-only"
      label="League"
      hideLabel
      value={shown?.key ?? NEW}
      options={[...options, { value: NEW, label: "A new league…" }]}
      onChange={choose}
    />
  );

  return (
    <>
      {shown ? (
        <Season
          key={shown.key}
          id={shown.key}
          stored={shown.value}
          picker={picker}
          onChange={(stored) => replace(shown.key, stored)}
          onRemove={() => remove(shown.key)}
        />
      ) : (
        <>
          {picker}
          <LeagueSetUp
            onCreate={(league, problems = []) => {
              choose(add({ league, problems }));
              goTo(
                describeLeague(league).lastWeek > 0 ? "bowling/league" : "bowling/league/scores",
              );
              scrollTo(0, 0);
            }}
          />
        </>
      )}
      <CodePanel code={LEAGUE_SNIPPET} />
    </>
  );
}
