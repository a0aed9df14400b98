import { Play } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import {
  Button,
  FileDrop,
  messageOf,
  Notice,
  Segmented,
  Slider,
  Switch,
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

/** The latest picture that loaded, and why a later one did not. */
function usePicture({ name, from }: Source) {
  const [picture, setPicture] = useState<{ name: string; image: HTMLImageElement }>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    const address = typeof from === "string" ? from : URL.createObjectURL(from);
    loadPicture(address).then(
      (image) => {
        if (!isCurrent) return;
        setPicture({ name, image });
        setError(undefined);
      },
      (refusal: unknown) =>
        isCurrent && setError(`${name} could not be opened. ${messageOf(refusal)}.`),
    );
    return () => {
      isCurrent = false;
      if (typeof from !== "string") URL.revokeObjectURL(address);
    };
  }, [name, from]);
  return { picture, error };
}

export function CustomSetUp({ onStart }: { onStart: (scene: Scene) => void }) {
  const [source, setSource] = useState<Source>(FIRST);
  const [width, setWidth] = useState(160);
  const [threshold, setThreshold] = useState(160);
  const [invert, setInvert] = useState(false);
  const { picture, error } = usePicture(source);
  const pixels = useMemo(
    () => picture && pixelsOf(picture.image, { width, height: (width * 5) / 8 }),
    [picture, width],
  );
  const pattern = useMemo(
    () => pixels && cellsOf(pixels, { threshold, invert }),
    [pixels, threshold, invert],
  );

  async function start() {
    if (picture && pattern)
      onStart({ title: picture.name, speed: SPEED, start: await packCells(pattern) });
  }

  return (
    <div className="life-composer">
      <div className="stack">
        {picture && pattern ? (
          <Preview
            pattern={pattern}
            label={`Preview: ${picture.name}, ${pattern.population.toLocaleString("en")} cells`}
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
        {error && <Notice tone="error">{error}</Notice>}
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
