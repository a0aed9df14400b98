import type { RunningRule } from "@parlour/life-viewer";
import { useState } from "react";
import { Button, Figures, Notice, Slider, Switch } from "../../../shared/ui/index.ts";
import { CELL_COLOURS, cssColour } from "../board/colours.ts";
import { MAX_POWER, speeds, type Game } from "../stored-game.ts";
import { useEngineTask } from "../useEngineTask.ts";
import { fullCount, raised, shortCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";
import { useReadings } from "./useReadings.ts";

const EDGES = {
  wrap: "wraps around",
  dead: "dead edges",
  shifted: "a shifted torus",
  klein: "a Klein bottle",
  "cross-surface": "a cross-surface",
  sphere: "a sphere",
};
const MAX_STATES_SHOWN = 8;
/** The rate is taken over about this many milliseconds. */
const RATE_OVER = 1000;
const MAX_POWER_SPELLED = 13;

function Count({ value }: { value: bigint | undefined }) {
  if (value === undefined) return "–";
  return (
    <data value={String(value)} title={fullCount(value)}>
      {shortCount(value)}
    </data>
  );
}

function surfaceOf({ grid }: RunningRule): string {
  if (!grid) return "No edges";
  const side = (cells: number) => (cells === 0 ? "∞" : fullCount(cells));
  return `${side(grid.width)} × ${side(grid.height)}, ${EDGES[grid.edges]}`;
}

function legendOf({ states, colors }: RunningRule) {
  const own = colors?.map((colour, state) => ({ name: `State ${state}`, colour }));
  const ages = (["newborn", "older", "dying"] as const).slice(0, Math.min(3, states));
  return (
    own?.slice(1, MAX_STATES_SHOWN + 1) ??
    ages.map((name) => ({ name, colour: CELL_COLOURS[name] }))
  );
}

/** Generations a second, once play has lasted long enough to tell. */
function useRate({ generation, playing, time }: ReturnType<typeof useReadings>) {
  const [last, setLast] = useState<{ generation: bigint; time: number; rate?: bigint }>();
  if (playing !== (last !== undefined)) setLast(playing ? { generation, time } : undefined);
  else if (last && time - last.time >= RATE_OVER) {
    const rate = ((generation - last.generation) * 2000n) / BigInt(Math.round(time - last.time));
    setLast({ generation, time, rate: (rate + 1n) / 2n });
  }
  return last?.rate;
}

/** The figures, the legend and the settings that stand beside the board. */
export function Dashboard({ live, game }: { live: LiveGame; game: Game }) {
  const readings = useReadings(live, 100);
  const { rule } = readings;
  const rate = useRate(readings);
  const task = useEngineTask();

  function setUnbounded(isUnbounded: boolean) {
    task.run(async (engine) => {
      const { viewer, start } = live;
      const grid = isUnbounded
        ? ""
        : await engine.gridToHold(start, await viewer.format("macrocell"));
      await viewer.setRule(rule.rule + grid);
    });
  }

  return (
    <div className="life-dashboard">
      <Figures
        items={[
          { label: "Generation", value: <Count value={readings.generation} /> },
          { label: "Population", value: <Count value={readings.population} /> },
          { label: "Generations a second", value: <Count value={rate} /> },
        ]}
      />
      <ul className="life-legend" aria-label="Legend">
        {legendOf(rule).map(({ name, colour }) => (
          <li key={name}>
            <span style={{ background: cssColour(colour) }} />
            {name}
          </li>
        ))}
      </ul>
      <Slider
        label="Steps a second"
        min={0}
        max={speeds.length - 1}
        value={speeds.indexOf(game.speed)}
        format={(index) => (speeds[index] ? String(speeds[index]) : "Max")}
        onChange={(index) => live.setPace({ speed: speeds[index] ?? 0 })}
      />
      <Slider
        label="Generations a step"
        min={0}
        max={MAX_POWER}
        value={game.power}
        format={(power) =>
          power > MAX_POWER_SPELLED ? `2${raised(power)}` : fullCount(2 ** power)
        }
        onChange={(power) => live.setPace({ power })}
      />
      <div>
        <Switch label="Unbounded plane" checked={!rule.grid} onChange={setUnbounded} />
        <p className="soft">{`${surfaceOf(rule)} · ${rule.rule}`}</p>
      </div>
      {task.error && (
        <Notice tone="error" actions={<Button onClick={task.cancel}>Dismiss</Button>}>
          {task.error}.
        </Notice>
      )}
    </div>
  );
}
