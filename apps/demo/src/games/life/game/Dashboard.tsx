import { Figures, Slider, Switch } from "../../../shared/ui/index.ts";
import { CELL_COLOURS, cssColour } from "../board/colours.ts";
import { MAX_POWER, speeds, type Game } from "../stored-game.ts";
import { fullCount, raised, shortCount } from "./counts.ts";
import type { LiveGame, Readings } from "./live-game.ts";

interface DashboardProps {
  live: LiveGame;
  game: Game;
  readings: Readings | undefined;
}

const MAX_POWER_SPELLED = 13;

function Count({ value }: { value: bigint | undefined }) {
  if (value === undefined) return "–";
  return (
    <data value={String(value)} title={fullCount(value)}>
      {shortCount(value)}
    </data>
  );
}

function surfaceOf({ grid }: Readings): string {
  if (!grid) return "No edges";
  const side = (cells: number) => (cells === 0 ? "∞" : fullCount(cells));
  const edges = grid.edges === "wrap" ? "wraps around" : "dead edges";
  return `${side(grid.width)} × ${side(grid.height)}, ${edges}`;
}

/** The figures, the legend and the settings that stand beside the board. */
export function Dashboard({ live, game, readings }: DashboardProps) {
  const rate = readings?.rate === undefined ? undefined : BigInt(Math.round(readings.rate));
  const states = ["newborn", "older", ...(readings?.hasDying ? (["dying"] as const) : [])] as const;
  return (
    <div className="life-dashboard">
      <Figures
        items={[
          { label: "Generation", value: <Count value={readings?.generation} /> },
          { label: "Population", value: <Count value={readings?.population} /> },
          { label: "Generations a second", value: <Count value={rate} /> },
        ]}
      />
      <ul className="life-legend" aria-label="Legend">
        {states.map((state) => (
          <li key={state}>
            <span style={{ background: cssColour(CELL_COLOURS[state]) }} />
            {state}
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
        <Switch
          label="Unbounded plane"
          checked={readings !== undefined && !readings.grid}
          onChange={(isUnbounded) => void live.session?.setUnbounded(isUnbounded)}
        />
        <p className="soft">{readings && `${surfaceOf(readings)} · ${readings.rule}`}</p>
      </div>
    </div>
  );
}
