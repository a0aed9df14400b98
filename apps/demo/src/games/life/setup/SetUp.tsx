import { Panel, Tabs } from "../../../shared/ui/index.ts";
import type { Source } from "../screen.ts";
import { SoupSearch } from "../search/SoupSearch.tsx";
import type { Scene } from "../stored-game.ts";
import { CustomSetUp } from "./CustomSetUp.tsx";
import { discoveries } from "./discoveries.ts";
import { PresetCards } from "./PresetCards.tsx";
import { PatternSetUp } from "./PatternSetUp.tsx";
import { RandomSetUp } from "./RandomSetUp.tsx";
import "./setup.css";

const SOURCES = {
  Random: RandomSetUp,
  Custom: CustomSetUp,
  Patterns: PatternSetUp,
  Search: SoupSearch,
};
const TABS = (Object.keys(SOURCES) as Source[]).map((value) => ({ value, label: value }));

interface SetUpProps {
  source: Source;
  onSource: (source: Source) => void;
  onStart: (scene: Scene) => void;
}

export function SetUp({ source, onSource, onStart }: SetUpProps) {
  const Chosen = SOURCES[source];
  return (
    <>
      <section className="life-set-up felt" aria-label="Set up a board">
        <Tabs label="Start from" tabs={TABS} value={source} onChange={onSource}>
          <Chosen onStart={onStart} />
        </Tabs>
      </section>
      <Panel title="Discoveries">
        <p>Four small scenes, each with one thing to watch. A ring marks a cell that was added.</p>
        <PresetCards presets={discoveries} onStart={onStart} />
      </Panel>
    </>
  );
}
