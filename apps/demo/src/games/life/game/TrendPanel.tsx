import { useSyncExternalStore } from "react";
import { LinePlot, Panel } from "../../../shared/ui/index.ts";
import { axisCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";

export function TrendPanel({ live }: { live: LiveGame }) {
  const trend = useSyncExternalStore(live.trend.subscribe, live.trend.get);
  const points = trend
    .map(({ generation, population }) => [Number(generation), Number(population)] as const)
    .filter((point) => point.every(Number.isFinite));
  return (
    <Panel title="So far">
      <LinePlot
        title="Population"
        xLabel="Generation"
        series={[{ name: "Population", points }]}
        formatX={axisCount}
        formatY={axisCount}
        height={190}
      />
    </Panel>
  );
}
