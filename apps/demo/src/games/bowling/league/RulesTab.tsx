import { leagueFields } from "@parlour/bowling";
import { useState } from "react";
import { EditField, Panel, Select } from "../../../shared/ui/index.ts";
import type { OpenLeague } from "./open-league.ts";
import { RuleFields } from "./RuleFields.tsx";

export function RulesTab({ about, change }: OpenLeague) {
  const [fromWeek, setFromWeek] = useState(1);
  const { name, rules, ruleChanges, lastWeek } = about;
  return (
    <Panel title="League rules">
      <div className="bowling-fields">
        <EditField
          label="League's name"
          value={name}
          onCommit={(name) => change({ type: "name", name })}
        />
        {lastWeek > 0 && (
          <Select
            label="A change holds"
            hint="The season's own rules, and its halves, always hold for all of it"
            value={fromWeek}
            options={[
              { value: 1, label: "For the whole season" },
              { value: lastWeek + 1, label: `From week ${lastWeek + 1} on` },
            ]}
            onChange={setFromWeek}
          />
        )}
      </div>
      {ruleChanges.map(({ fromWeek, rules }) => (
        <p key={fromWeek} className="soft">
          From week {fromWeek}:{" "}
          {leagueFields
            .filter(({ name }) => name in rules)
            .map(({ name, label }) => `${label} ${String(rules[name] ?? "none")}`)
            .join("; ")}
        </p>
      ))}
      <RuleFields
        rules={rules}
        onChange={(rules, { group, kind }) => {
          const isLasting = group === "Season" || kind === "weeks";
          change({ type: "rules", rules, fromWeek: isLasting ? 1 : fromWeek });
        }}
      />
    </Panel>
  );
}
