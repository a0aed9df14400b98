import type { LifeViewerElement } from "@parlour/life-viewer";
import type { Remote } from "comlink";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button, download, Notice, NumberField, Panel } from "../../../shared/ui/index.ts";
import type { Engine } from "../engine/worker.ts";
import { useEngineTask } from "../useEngineTask.ts";

const SIDES = { png: 2048, gif: 512 };
const MAX_GIF_FRAMES = 300;
/** Browsers slow down a GIF whose frames are shorter than this many milliseconds. */
const MIN_GIF_DELAY = 20;

export function ExportPanel({ viewer }: { viewer: LifeViewerElement }) {
  const [frames, setFrames] = useState(60);
  const task = useEngineTask();

  async function png() {
    const [picture = new ImageData(1, 1)] = await viewer.pictures(1, SIDES.png);
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext("2d")?.putImageData(picture, 0, 0);
    return canvas.convertToBlob();
  }

  async function gif(engine: Remote<Engine>) {
    const delay = Math.max(MIN_GIF_DELAY, 1000 / viewer.speed);
    return engine.gif(await viewer.pictures(frames, SIDES.gif), delay);
  }

  const files = [
    { label: "RLE", ending: "rle", make: () => viewer.format("rle") },
    { label: "Macrocell", ending: "mc", make: () => viewer.format("macrocell") },
    { label: "PNG", ending: "png", type: "image/png", make: png },
    { label: "GIF", ending: "gif", type: "image/gif", make: gif },
  ];

  function save({ ending, type, make }: (typeof files)[number]) {
    task.run(async (engine) => download(`life.${ending}`, await make(engine), type));
  }

  function cancel() {
    task.cancel();
    viewer.stop();
  }

  return (
    <Panel title="Export">
      <div className="row">
        {files.map((file) => (
          <Button
            key={file.ending}
            icon={Download}
            disabled={task.isBusy}
            onClick={() => save(file)}
          >
            {file.label}
          </Button>
        ))}
        {task.isBusy && <Button onClick={cancel}>Stop exporting</Button>}
      </div>
      {task.error && <Notice tone="error">{task.error}.</Notice>}
      <NumberField
        label="Frames in a GIF"
        hint="A step each, from now on, at the board’s speed"
        min={1}
        max={MAX_GIF_FRAMES}
        value={frames}
        onChange={setFrames}
      />
      <p className="soft">
        RLE opens in any Life program, and macrocell holds patterns too vast for it. For a link, use
        Share at the top of the page.
      </p>
    </Panel>
  );
}
