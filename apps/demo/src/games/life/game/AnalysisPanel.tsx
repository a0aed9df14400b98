import type { Analysis } from "@parlour/life";
import { ScanSearch } from "lucide-react";
import { announce, Button, Notice, Panel } from "../../../shared/ui/index.ts";
import { JumpForm } from "./JumpForm.tsx";
import type { LiveGame } from "./live-game.ts";
import { useAnswer } from "./useAnswer.ts";
import { verdictOn } from "./verdict.ts";

export function AnalysisPanel({ live }: { live: LiveGame }) {
  const { answer, ask, isBusy, error, cancel } = useAnswer<Analysis>(live);
  const verdict = answer && verdictOn(answer);

  function look() {
    ask(async (engine, cells) => {
      const analysis = await engine.analyze(await cells());
      const { headline, detail } = verdictOn(analysis);
      announce(`${headline}. ${detail}`);
      return analysis;
    });
  }

  return (
    <Panel title="Look ahead">
      <JumpForm viewer={live.viewer} />
      <div className="row">
        <Button icon={ScanSearch} disabled={isBusy} onClick={look}>
          What is this?
        </Button>
        {isBusy && <Button onClick={cancel}>Stop looking</Button>}
      </div>
      {error && <Notice tone="error">{error}.</Notice>}
      {verdict ? (
        <div className="life-verdict">
          <p className="display">{verdict.headline}</p>
          <p>{verdict.detail}</p>
          {answer.apgcode && (
            <p className="soft">
              apgcode <code>{answer.apgcode}</code>
            </p>
          )}
        </div>
      ) : (
        <p className="soft">
          {isBusy
            ? "Running a copy ahead…"
            : "Runs a copy ahead, to see whether it stands still, repeats, travels, settles or dies."}
        </p>
      )}
    </Panel>
  );
}
