import { equilibrium } from "@parlour/rpsls";
import { ArrowLeftRight } from "lucide-react";
import { Button, TextField } from "../../shared/ui/index.ts";
import { withEdit, type readDraft, type RulesDraft } from "./rules-draft.ts";
import { Shares } from "./Shares.tsx";

interface RulesEditorProps extends ReturnType<typeof readDraft> {
  draft: RulesDraft;
  onChange: (draft: RulesDraft) => void;
}

export function RulesEditor({ draft, onChange, pairs, rules, problem }: RulesEditorProps) {
  return (
    <>
      <TextField
        label="Your weapons"
        hint="Commas between them; each may have an emoji."
        error={problem}
        maxLength={1000}
        value={draft.line}
        onChange={(line) => onChange({ ...draft, line })}
      />
      {pairs.length > 0 && (
        <ul className="rpsls-pairs" aria-label="What beats what">
          {pairs.map(([winner, verb, loser]) => (
            <li key={[winner, loser].sort().join()}>
              <span>{winner}</span>
              <TextField
                label={`What ${winner} does to ${loser}`}
                hideLabel
                placeholder="beats"
                maxLength={32}
                value={verb}
                onChange={(typed) => onChange(withEdit(draft, [winner, typed, loser]))}
              />
              <span>{loser}</span>
              <Button
                variant="quiet"
                icon={ArrowLeftRight}
                iconOnly
                onClick={() => onChange(withEdit(draft, [loser, verb, winner]))}
              >
                Let {loser} beat {winner}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {rules && (
        <>
          <h3 className="eyebrow">The mix that nobody can exploit</h3>
          <Shares shares={Object.entries(equilibrium(rules))} />
        </>
      )}
    </>
  );
}
