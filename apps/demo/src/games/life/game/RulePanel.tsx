import { describeRule } from "@parlour/life";
import { useState, useSyncExternalStore, type SubmitEvent } from "react";
import { announce, Button, messageOf, Panel, TextField } from "../../../shared/ui/index.ts";
import type { LiveGame } from "./live-game.ts";

const NAMED_RULES = ["Life", "HighLife", "Day & Night", "Seeds", "Maze", "Brian’s Brain"].map(
  (name) => ({ name, rule: describeRule(name).rule }),
);

export function RulePanel({ live }: { live: LiveGame }) {
  const current = useSyncExternalStore(live.readings.subscribe, () => live.readings.get()?.rule);
  const [draft, setDraft] = useState<string>();
  const [error, setError] = useState<string>();

  function apply(typed: string) {
    try {
      const { rule } = describeRule(typed);
      void live.session?.setRule(typed);
      announce(`The rule is ${rule}`);
      setDraft(undefined);
      setError(undefined);
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (draft !== undefined) apply(draft);
  }

  return (
    <Panel title="Change the rule">
      <div className="row" role="group" aria-label="Well-known rules">
        {NAMED_RULES.map(({ name, rule }) => (
          <Button key={name} aria-pressed={rule === current} onClick={() => apply(rule)}>
            {name}
          </Button>
        ))}
      </div>
      <form className="life-form" onSubmit={submit}>
        <TextField
          label="Rule"
          hint="In B3/S23, a cell is born with 3 neighbours and survives with 2 or 3."
          error={error}
          spellCheck={false}
          value={draft ?? current ?? ""}
          onChange={setDraft}
        />
        <Button type="submit">Apply</Button>
      </form>
    </Panel>
  );
}
