import { changeLeague, describeLeague, undo, type League } from "@parlour/bowling";
import { Redo2, Undo2 } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { goTo, useRoute } from "../../../shared/routes/route.ts";
import { useSessionState } from "../../../shared/storage/index.ts";
import { announce, attempt, Button, counted, Notice, Tabs } from "../../../shared/ui/index.ts";
import { FilesTab } from "./FilesTab.tsx";
import type { OpenLeague } from "./open-league.ts";
import { RulesTab } from "./RulesTab.tsx";
import { ScoresTab } from "./scores/ScoresTab.tsx";
import { StandingSheet } from "./StandingSheet.tsx";
import type { StoredLeague } from "./stored-league.ts";
import { TeamsTab } from "./TeamsTab.tsx";

const tabs = [
  { value: "bowling/league", label: "Standings", Tab: StandingSheet },
  { value: "bowling/league/scores", label: "Scores", Tab: ScoresTab },
  { value: "bowling/league/teams", label: "Teams", Tab: TeamsTab },
  { value: "bowling/league/rules", label: "Rules", Tab: RulesTab },
  { value: "bowling/league/files", label: "Files", Tab: FilesTab },
] as const;

interface SeasonProps {
  id: string;
  stored: StoredLeague;
  picker: ReactNode;
  onChange: (stored: StoredLeague) => void;
  onRemove: () => void;
}

/** One league, with the undo and redo that all its tabs share. */
export function Season({ id, stored, picker, onChange, onRemove }: SeasonProps) {
  const { league, problems } = stored;
  const about = useMemo(() => describeLeague(league), [league]);
  const [undone, setUndone] = useSessionState<League["actions"]>(`undone-${id}`, []);
  const { path } = useRoute();
  const { value, Tab } = tabs.find((tab) => tab.value === path) ?? tabs[0];

  const save: OpenLeague["save"] = (next, added = []) => {
    onChange({ league: next, problems: [...new Set([...problems, ...added])] });
    setUndone([]);
  };

  function takeBack() {
    onChange({ league: undo(league), problems });
    setUndone([...league.actions.slice(-1), ...undone]);
    announce(`Undone: ${about.lastChange ?? ""}`);
  }

  // Another tab may have changed the league, so that the step no longer fits.
  const [step, ...later] = undone;
  const redone = step && attempt(() => changeLeague(league, ...step)).value;

  function redo() {
    if (redone) onChange({ league: redone, problems });
    setUndone(later);
    announce("Redone");
  }

  return (
    <>
      <div className="row screen-only">
        {picker}
        <Button icon={Undo2} iconOnly="narrow" disabled={!about.lastChange} onClick={takeBack}>
          Undo
        </Button>
        <Button icon={Redo2} iconOnly="narrow" disabled={!redone} onClick={redo}>
          Redo
        </Button>
        <p className="league-last soft truncated">
          {about.lastChange && `Undo takes back ${about.lastChange}`}
        </p>
      </div>
      {problems.length > 0 && (
        <Notice
          actions={
            <Button className="screen-only" onClick={() => onChange({ league, problems: [] })}>
              Dismiss
            </Button>
          }
        >
          <details open={problems.length <= 3}>
            <summary>Its sheets had {counted(problems.length, "problem")}</summary>
            <ul>
              {problems.map((problem, at) => (
                <li key={at}>{problem}</li>
              ))}
            </ul>
          </details>
        </Notice>
      )}
      <Tabs label="League" tabs={tabs} value={value} onChange={goTo}>
        <Tab
          league={league}
          about={about}
          save={save}
          change={(...changes) => save(changeLeague(league, ...changes))}
          onRemove={onRemove}
        />
      </Tabs>
    </>
  );
}
