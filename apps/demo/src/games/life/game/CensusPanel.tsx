import type { Census, CensusObject } from "@parlour/life";
import { ListOrdered } from "lucide-react";
import { useState } from "react";
import { announce, Button, counted, Notice, Panel } from "../../../shared/ui/index.ts";
import { Preview } from "../board/Preview.tsx";
import { hasShape, nameOf } from "../search/objects.ts";
import { fullCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";
import { useAnswer } from "./useAnswer.ts";

export function CensusPanel({ live }: { live: LiveGame }) {
  const { answer, ask, isBusy, error, cancel } = useAnswer<Census>(live);
  /** 0 is all of a kind, and from 1 on, each in turn. */
  const [shown, setShown] = useState<{ object: CensusObject; turn: number }>();
  const { viewer } = live;

  function count() {
    ask(async (engine, cells) => {
      const { rule, grid, states, hexagonal } = viewer.currentRule;
      const leavesGrid = grid && states === 2 && !hexagonal;
      if (leavesGrid) await viewer.setRule(rule);
      const [text, from] = [await cells(), viewer.journal];
      const census = await engine.census(text);
      // The objects have their places once they have settled.
      if (viewer.journal === from) {
        await (leavesGrid ? live.extendStep(census.generation) : viewer.step(census.generation));
        await cells();
      }
      announce(`${counted(census.objects.length, "kind")} of object`);
      return census;
    });
  }

  function point(object: CensusObject) {
    const { places = [] } = object;
    const turn = shown?.object === object ? (shown.turn + 1) % (places.length + 1) : 0;
    setShown({ object, turn });
    live.point(places, places[turn - 1]);
    announce(`${nameOf(object)}: ${turn ? `${turn} of ${places.length}` : "all are outlined"}`);
  }

  return (
    <Panel title="Census">
      <div className="row">
        <Button icon={ListOrdered} disabled={isBusy} onClick={count}>
          Take a census
        </Button>
        {isBusy && <Button onClick={cancel}>Stop counting</Button>}
      </div>
      {error && <Notice tone="error">{error}.</Notice>}
      <p className="soft">
        {!answer
          ? "Runs the board on the unbounded plane until it settles, and counts what is left. Undo goes back."
          : answer.objects.length === 0
            ? "Nothing is left."
            : "Choose a kind to outline it on the board, and again to visit each in turn."}
      </p>
      <ul className="life-census">
        {answer?.objects.map((object) => (
          <li key={object.apgcode}>
            <button
              type="button"
              aria-pressed={shown?.object === object}
              onClick={() => point(object)}
            >
              {hasShape(object) && <Preview pattern={object.apgcode} />}
              <span>
                <b>{fullCount(object.count)}</b> {nameOf(object)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
