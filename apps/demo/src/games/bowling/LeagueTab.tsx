import { leagueDefaults, type LeagueRules } from "@parlour/bowling";
import { Download, Printer, Trash2 } from "lucide-react";
import { useState } from "react";
import { useCollection } from "../../shared/storage/index.ts";
import {
  askToConfirm,
  Button,
  CodePanel,
  counted,
  NumberField,
  Panel,
  Select,
} from "../../shared/ui/index.ts";
import { EXAMPLE_SHEET, leagueCodec, type League } from "./league.ts";
import { LeagueTables } from "./LeagueTables.tsx";
import { downloadCsv, loadSheetTools } from "./sheet-file.ts";
import { SheetImport } from "./SheetImport.tsx";
import { leagueSnippet } from "./snippet.ts";
import type { SheetReader } from "./useSheetImport.ts";
import "./records.css";

const MAX_PINS = 450;
const halfPoints = Array.from({ length: 21 }, (_, halves) => halves / 2);

function RuleFields({
  rules,
  onChange,
}: {
  rules: LeagueRules;
  onChange: (rules: LeagueRules) => void;
}) {
  const field = <Key extends keyof LeagueRules>(key: Key) => ({
    value: rules[key],
    onChange: (value: number) => onChange({ ...rules, [key]: value }),
  });
  const points = halfPoints.map((value) => ({ value, label: String(value) }));
  return (
    <div className="bowling-fields">
      <NumberField label="Handicap basis" min={0} max={MAX_PINS} {...field("basis")} />
      <NumberField label="Handicap percent" min={0} max={100} {...field("percent")} />
      <Select label="Points a game" options={points} {...field("gamePoints")} />
      <Select label="Points a series" options={points} {...field("seriesPoints")} />
      <NumberField label="Absence costs" min={0} max={MAX_PINS} {...field("absentPenalty")} />
      <NumberField label="Vacancy scores" min={0} max={MAX_PINS} {...field("vacancyScore")} />
    </div>
  );
}

export function LeagueTab() {
  const { items, replace, remove } = useCollection(leagueCodec);
  const [chosenKey, setChosenKey] = useState<string>();
  const shown = items.find(({ key }) => key === chosenKey) ?? items.at(-1);

  const readEntries: SheetReader<League> = async (input, options, source) => {
    const { entries, ...findings } = (await loadSheetTools()).readLeague(input, options);
    setChosenKey(undefined);
    // Next week's sheet is most likely scored as this week's was.
    const rules = shown?.value.rules ?? leagueDefaults;
    const league = { source, entries, rules, problems: findings.problems };
    const summary = counted(entries.length, "series", "series");
    return { ...findings, value: entries.length > 0 ? league : undefined, summary };
  };

  async function askToRemove(key: string, { source }: League) {
    const message = `The standings from ${source} will be removed from this browser.`;
    const agreed = await askToConfirm({ title: "Remove this league?", message, action: "Remove" });
    if (agreed) remove(key);
  }

  return (
    <div className="bowling-records">
      <Panel
        title="Standings"
        actions={
          shown && (
            <>
              <Button icon={Printer} iconOnly="narrow" onClick={() => print()}>
                Print
              </Button>
              <Button
                icon={Trash2}
                iconOnly
                onClick={() => void askToRemove(shown.key, shown.value)}
              >
                Remove this league
              </Button>
            </>
          )
        }
      >
        {shown && items.length > 1 && (
          <Select
            className="screen-only"
            label="League sheet"
            value={shown.key}
            options={items.map(({ key, value }, at) => ({
              value: key,
              label: `${at + 1}. ${value.source}`,
            }))}
            onChange={setChosenKey}
          />
        )}
        {shown ? (
          <LeagueTables league={shown.value} />
        ) : (
          <>
            <p className="soft">
              Drop in a sheet of week, team, opponent, bowler and games to get averages, handicaps
              from the weeks before, match points and standings. It may look like this:
            </p>
            <pre className="bowling-example" role="group" aria-label="Example sheet" tabIndex={0}>
              {EXAMPLE_SHEET}
            </pre>
            <div>
              <Button icon={Download} onClick={() => downloadCsv("league.csv", EXAMPLE_SHEET)}>
                Download the example
              </Button>
            </div>
          </>
        )}
      </Panel>
      <div className="stack screen-only">
        <Panel title="Import">
          <SheetImport
            label="Drop or choose a league sheet"
            codec={leagueCodec}
            read={readEntries}
          />
        </Panel>
        {shown && (
          <Panel title="League rules">
            <RuleFields
              key={shown.key}
              rules={shown.value.rules}
              onChange={(rules) => replace(shown.key, { ...shown.value, rules })}
            />
          </Panel>
        )}
      </div>
      <CodePanel code={leagueSnippet(shown?.value.rules ?? leagueDefaults)} />
    </div>
  );
}
