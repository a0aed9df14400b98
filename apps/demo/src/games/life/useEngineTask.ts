import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../shared/ui/index.ts";
import { withEngine } from "./engine/connect.ts";
import type { Engine } from "./engine/worker.ts";

/** Long work in a worker of its own, so that it holds up nothing and can be dropped at any time. */
export function useEngineTask() {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  function end(error?: string) {
    current.current?.abort();
    setState({ isBusy: false, error });
  }

  function run(work: (engine: Remote<Engine>) => Promise<void>) {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setState({ isBusy: true });
    withEngine(signal, work).then(
      () => signal.aborted || end(),
      (error: unknown) => signal.aborted || end(messageOf(error)),
    );
  }

  return { ...state, run, cancel: () => end() };
}
