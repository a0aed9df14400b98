import type { Analysis } from "@parlour/life";
import { ScanSearch } from "lucide-react";
import { useState } from "react";
import { announce, Button, Notice, Panel } from "../../../shared/ui/index.ts";
import { useEngineTask } from "../useEngineTask.ts";
import { shortCount } from "./counts.ts";
import { JumpForm } from "./JumpForm.tsx";
import type { LiveGame } from "./live-game.ts";
import { verdictOn } from "./verdict.ts";

export function AnalysisPanel({ live }: { live: LiveGame }) {
  const [found, setFound] = useState<{ analysis: Analysis; generation: bigint }>();
  const task = useEngineTask();

  function ask() {
    setFound(undefined);
    task.run(async (engine) => {
      const present = await live.session?.pack();
      if (!present) return;
      const analysis = await engine.analyze(present.cells);
      const { headline, detail } = verdictOn(analysis);
      setFound({ analysis, generation: present.generation });
      announce(`${headline}. ${detail}`);
    });
  }

  const verdict = found && verdictOn(found.analysis);
  return (
    <Panel title="Look ahead">
      <JumpForm live={live} />
      <div className="row">
        <Button icon={ScanSearch} disabled={task.isBusy} onClick={ask}>
          What is this?
        </Button>
        {task.isBusy && <Button onClick={task.cancel}>Stop looking</Button>}
      </div>
      {task.error && <Notice tone="error">{task.error}.</Notice>}
      {verdict ? (
        <div className="life-verdict">
          <p className="eyebrow">From generation {shortCount(found.generation)}</p>
          <p className="display">{verdict.headline}</p>
          <p>{verdict.detail}</p>
          {found.analysis.apgcode && (
            <p className="soft">
              apgcode <code>{found.analysis.apgcode}</code>
            </p>
          )}
        </div>
      ) : (
        <p className="soft">
          {task.isBusy
            ? "Running a copy ahead…"
            : "Runs a copy ahead, to see whether it stands still, repeats, travels, settles or dies."}
        </p>
      )}
    </Panel>
  );
}
