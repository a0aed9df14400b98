import { useRef, useState, type SubmitEvent } from "react";
import { Button, FileDrop, Notice, TextArea } from "../../../shared/ui/index.ts";
import type { Scene } from "../stored-game.ts";
import { useEngineTask } from "../useEngineTask.ts";
import { PresetCards } from "./PresetCards.tsx";
import { gallery } from "./gallery.ts";

const SPEED = 30;

export function PatternSetUp({ onStart }: { onStart: (scene: Scene) => void }) {
  const [pasted, setPasted] = useState("");
  const [waiting, setWaiting] = useState<string>();
  const files = useRef<{ pattern?: File; rules: File[] }>({ rules: [] });
  const task = useEngineTask();

  /** A pattern and its rule may come together, or in either order. */
  function open(file: File) {
    const given = files.current;
    if (/\.rule$/i.test(file.name)) given.rules.push(file);
    else given.pattern = file;
    const { pattern, rules } = given;
    setWaiting(pattern ? undefined : file.name);
    if (!pattern) return;
    task.run(async (engine) =>
      onStart({ ...(await engine.readFile(pattern, rules)), speed: SPEED }),
    );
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
          hint="RLE, macrocell, plaintext, Life 1.0x or MCell; zipped or not; with any .rule file"
          multiple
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
      {waiting && <Notice>{waiting} is ready. Now drop or paste its pattern.</Notice>}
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
