import type { Journal } from "@parlour/life-viewer";
import type { Remote } from "comlink";
import { useState } from "react";
import type { Engine } from "../engine/worker.ts";
import { useEngineTask } from "../useEngineTask.ts";
import { isSame, type LiveGame } from "./live-game.ts";
import { useReadings } from "./useReadings.ts";

/** A question to the engine about the cells on the board. Its answer stands only while they do. */
export function useAnswer<Answer>(live: LiveGame) {
  const [found, setFound] = useState<{ answer: Answer; journal: Journal }>();
  const { journal } = useReadings(live, 400);
  const task = useEngineTask();

  /** The answer is about the cells as `question` last read them. */
  function ask(
    question: (engine: Remote<Engine>, cells: () => Promise<string>) => Promise<Answer>,
  ) {
    const { viewer } = live;
    viewer.pause();
    setFound(undefined);
    task.run(async (engine) => {
      let about = viewer.journal;
      const cells = () => viewer.format("macrocell").finally(() => (about = viewer.journal));
      setFound({ answer: await question(engine, cells), journal: about });
    });
  }

  return {
    ...task,
    ask,
    answer: found && isSame(found.journal, journal) ? found.answer : undefined,
  };
}
