import { Eraser, Sprout } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Player } from "../../shared/players/index.ts";
import {
  announce,
  Button,
  counted,
  LinePlot,
  Slider,
  useReducedMotion,
} from "../../shared/ui/index.ts";
import { censusOf, GENERATIONS, SEEDS, type Plot } from "./rules/colony.ts";
import { ColonyView } from "./ColonyView.tsx";
import type { LifeRound } from "./rules/night.ts";
import { PlotGrid } from "./PlotGrid.tsx";

const GENERATION_MS = 40;

interface LifeTableProps {
  planters: readonly Player[];
  colourOf: (player: Player) => string;
  round: LifeRound;
  onChange: (round: LifeRound) => void;
}

export function LifeTable(props: LifeTableProps) {
  const { planters, round, onChange } = props;
  const { plots, draft } = round;
  const planter = planters[plots.length];
  const prompt = useRef<HTMLHeadingElement>(null);

  function finishPlot() {
    onChange({ ...round, plots: [...plots, draft], draft: [] });
    const next = planters[plots.length + 1];
    announce(next ? `${next.name} to plant.` : "Everybody has planted.");
    prompt.current?.focus();
  }

  return (
    <div className="felt stack" data-game="life">
      <h3 ref={prompt} className="night-prompt" tabIndex={-1}>
        {planter ? (
          <>
            <bdi>{planter.name}</bdi>, plant {SEEDS} cells
          </>
        ) : (
          "The colonies"
        )}
      </h3>
      {planter ? (
        <Planting
          key={planter.name}
          draft={draft}
          onChange={(cells) => onChange({ ...round, draft: cells })}
          onDone={finishPlot}
        />
      ) : (
        <Colonies {...props} />
      )}
    </div>
  );
}

interface PlantingProps {
  draft: Plot;
  onChange: (draft: Plot) => void;
  onDone: () => void;
}

function Planting({ draft, onChange, onDone }: PlantingProps) {
  const left = SEEDS - draft.length;

  function toggle(cell: number) {
    if (draft.includes(cell)) onChange(draft.filter((other) => other !== cell));
    else if (left > 0) onChange([...draft, cell]);
    else announce(`All ${SEEDS} are planted. Take one up to move it.`);
  }

  return (
    <div className="night-planting">
      <PlotGrid plot={draft} onToggle={toggle} />
      <div className="stack">
        <p className="night-seeds display" role="status">
          {left > 0 ? `${counted(left, "cell")} to go` : "All planted. Take one up to move it."}
        </p>
        <div className="row">
          <Button variant="primary" size="large" icon={Sprout} disabled={left > 0} onClick={onDone}>
            Done planting
          </Button>
          <Button
            size="large"
            icon={Eraser}
            iconOnly="narrow"
            disabled={draft.length === 0}
            onClick={() => onChange([])}
          >
            Clear
          </Button>
        </div>
        <p className="soft">
          A cell lives on with two or three neighbours, and an empty square with exactly three comes
          alive. Lone cells die, and so do crowds: small, lopsided clumps go furthest. Each plot
          stays hidden until all are planted, and then grows in a field of its own.
        </p>
      </div>
    </div>
  );
}

function Colonies({ planters, colourOf, round, onChange }: LifeTableProps) {
  const [chosen, setGeneration] = useState(GENERATIONS);
  const [isGrowing, setGrowing] = useState(false);
  const generation = round.isGrown || isGrowing ? chosen : 0;
  const isStill = useReducedMotion();

  function finish() {
    setGrowing(false);
    setGeneration(GENERATIONS);
    if (!round.isGrown) onChange({ ...round, isGrown: true });
  }
  const tick = useEffectEvent(() =>
    generation < GENERATIONS ? setGeneration(generation + 1) : finish(),
  );
  useEffect(() => {
    if (!isGrowing) return undefined;
    const timer = setInterval(() => tick(), GENERATION_MS);
    return () => clearInterval(timer);
  }, [isGrowing]);

  function grow() {
    setGeneration(0);
    setGrowing(true);
  }

  const colonies = planters.map((player, index) => {
    const plot = round.plots[index] ?? [];
    return { name: player.name, colour: colourOf(player), plot, census: censusOf(plot) };
  });
  const startLabel = round.isGrown ? "Watch again" : `Grow for ${GENERATIONS} generations`;
  return (
    <>
      <div className="night-growth row">
        {!(isStill && round.isGrown) && (
          <Button
            variant={round.isGrown ? "plain" : "primary"}
            icon={Sprout}
            onClick={isGrowing || isStill ? finish : grow}
          >
            {isGrowing ? "Skip to the end" : startLabel}
          </Button>
        )}
        {round.isGrown ? (
          <Slider
            label="Generation"
            min={0}
            max={GENERATIONS}
            value={generation}
            onChange={(picked) => {
              setGrowing(false);
              setGeneration(picked);
            }}
          />
        ) : (
          <p className="night-seeds display">Generation {generation}</p>
        )}
      </div>
      <ul className="night-colonies">
        {colonies.map(({ name, colour, plot, census }) => (
          <li key={name}>
            <ColonyView plot={plot} generation={generation} />
            <p className="row spread">
              <bdi className="display" style={{ color: colour }}>
                {name}
              </bdi>
              <span>{counted(census[generation] ?? 0, "cell")}</span>
            </p>
          </li>
        ))}
      </ul>
      {round.isGrown && (
        <LinePlot
          title="Cells in each colony, counting those that have flown out of view"
          xLabel="Generation"
          height={200}
          series={colonies.map(({ name, colour, census }) => ({
            name,
            colour,
            points: census.map((cells, at) => [at, cells]),
          }))}
        />
      )}
    </>
  );
}
