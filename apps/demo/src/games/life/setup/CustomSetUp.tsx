import { Play } from "lucide-react";
import { useMemo, useState } from "react";
import {
  Button,
  FileDrop,
  Notice,
  Segmented,
  Slider,
  Switch,
  useAsync,
} from "../../../shared/ui/index.ts";
import { Preview } from "../board/Preview.tsx";
import { packCells } from "../engine/cells.ts";
import type { Scene } from "../stored-game.ts";
import { cellsOf, loadPicture, pixelsOf } from "./picture-cells.ts";
import cat from "./pictures/cat.svg";
import heart from "./pictures/heart.svg";
import rocket from "./pictures/rocket.svg";
import sun from "./pictures/sun.svg";
import teapot from "./pictures/teapot.svg";
import whale from "./pictures/whale.svg";

interface Source {
  readonly name: string;
  readonly from: string | File;
}

const FIRST = { name: "Cat", from: cat };
const PICTURES = [
  FIRST,
  { name: "Rocket", from: rocket },
  { name: "Teapot", from: teapot },
  { name: "Whale", from: whale },
  { name: "Heart", from: heart },
  { name: "Sun", from: sun },
];
const DETAILS = [
  { value: 80, label: "Coarse" },
  { value: 160, label: "Fine" },
  { value: 400, label: "Finest" },
];
const SPEED = 5;

export function CustomSetUp({ onStart }: { onStart: (scene: Scene) => void }) {
  const [source, setSource] = useState<Source>(FIRST);
  const [width, setWidth] = useState(160);
  const [threshold, setThreshold] = useState(160);
  const [invert, setInvert] = useState(false);
  const { latest, error } = useAsync(source, ({ from }) => loadPicture(from));
  const [name, image] = [latest?.question.name ?? "", latest?.answer];
  const pixels = useMemo(
    () => image && pixelsOf(image, { width, height: (width * 5) / 8 }),
    [image, width],
  );
  const pattern = useMemo(
    () => pixels && cellsOf(pixels, { threshold, invert }),
    [pixels, threshold, invert],
  );

  async function start() {
    if (pattern) onStart({ title: name, speed: SPEED, start: await packCells(pattern) });
  }

  return (
    <div className="life-composer">
      <div className="stack">
        {pattern ? (
          <Preview
            pattern={pattern}
            label={`Preview: ${name}, ${pattern.population.toLocaleString("en")} cells`}
          />
        ) : (
          <div className="life-preview" />
        )}
        <div className="life-pictures" role="group" aria-label="Built-in pictures">
          {PICTURES.map((builtIn) => (
            <button
              key={builtIn.name}
              type="button"
              aria-pressed={builtIn === source}
              onClick={() => setSource(builtIn)}
            >
              <img src={builtIn.from} alt={builtIn.name} />
            </button>
          ))}
        </div>
      </div>
      <div className="stack">
        <FileDrop
          label="Use your own image"
          hint="It never leaves this device"
          accept="image/*"
          onFile={(file) => setSource({ name: file.name, from: file })}
        />
        {error && (
          <Notice tone="error">
            {source.name} could not be opened. {error}.
          </Notice>
        )}
        <Slider label="Threshold" min={1} max={255} value={threshold} onChange={setThreshold} />
        <Switch label="Invert" checked={invert} onChange={setInvert} />
        <Segmented label="Detail" options={DETAILS} value={width} onChange={setWidth} />
        <div className="life-start">
          <Button
            variant="primary"
            size="large"
            icon={Play}
            disabled={!pattern}
            onClick={() => void start()}
          >
            Start
          </Button>
        </div>
      </div>
    </div>
  );
}
