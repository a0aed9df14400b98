import { useState, type SubmitEvent } from "react";
import { Button, FileDrop, Notice, TextArea } from "../../../shared/ui/index.ts";
import type { Scene } from "../stored-game.ts";
import { useEngineTask } from "../useEngineTask.ts";
import { PresetCards } from "./PresetCards.tsx";
import { gallery } from "./gallery.ts";

const MAX_MEBIBYTES = 128;
const SPEED = 30;

export function PatternSetUp({ onStart }: { onStart: (scene: Scene) => void }) {
  const [pasted, setPasted] = useState("");
  const task = useEngineTask();

  function open(file: File) {
    task.run(async (engine) => {
      if (file.size > MAX_MEBIBYTES * 2 ** 20) {
        throw new Error(`The file is larger than the limit of ${MAX_MEBIBYTES} MiB`);
      }
      if (file.type.startsWith("image/"))
        throw new Error("This is a picture: open it under Custom");
      const { name, cells } = await engine.read(file);
      onStart({ title: name ?? file.name, speed: SPEED, start: cells });
    });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    open(new File([pasted], "Pasted pattern"));
  }

  return (
    <>
      <div className="columns">
        <FileDrop
          label="Drop or choose a pattern file"
          hint="RLE, plaintext, Life 1.05 and 1.06, macrocell or MCell, gzipped or not"
          onFile={open}
        />
        <form className="life-form" onSubmit={submit}>
          <TextArea
            label="Or paste one"
            placeholder="bo$2bo$3o!"
            rows={3}
            value={pasted}
            onChange={setPasted}
          />
          <Button type="submit" disabled={pasted.trim() === ""}>
            Open
          </Button>
        </form>
      </div>
      {task.isBusy && (
        <Notice actions={<Button onClick={task.cancel}>Cancel</Button>}>
          Reading the pattern…
        </Notice>
      )}
      {task.error && (
        <Notice tone="error">
          <strong>The pattern could not be opened.</strong> {task.error}.
        </Notice>
      )}
      <PresetCards presets={gallery} onStart={onStart} />
    </>
  );
}
