import { useEffect, useState } from "react";
import type { LiveGame } from "./live-game.ts";

const readingsOf = ({ viewer, trend }: LiveGame) => {
  const { generation, population, currentRule: rule, playing, journal } = viewer;
  return { generation, population, rule, playing, journal, trend, time: performance.now() };
};

/** How a game stands. While it plays, that changes only every so many milliseconds, to spare the page. */
export function useReadings(live: LiveGame, every: number) {
  const [readings, setReadings] = useState(() => readingsOf(live));
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = () => {
      clearTimeout(timer);
      timer = undefined;
      setReadings(readingsOf(live));
    };
    const hear = () => (live.viewer.playing ? (timer ??= setTimeout(read, every)) : read());
    for (const type of ["change", "play", "pause"]) {
      live.viewer.addEventListener(type, hear, { signal: stop.signal });
    }
    const unsubscribe = live.phase.subscribe(read);
    read();
    return () => {
      clearTimeout(timer);
      stop.abort();
      unsubscribe();
    };
  }, [live, every]);
  return readings;
}
