import { LinePlot, Panel } from "../../../shared/ui/index.ts";
import { axisCount } from "./counts.ts";
import type { LiveGame } from "./live-game.ts";
import { useReadings } from "./useReadings.ts";

export function TrendPanel({ live }: { live: LiveGame }) {
  const { trend } = useReadings(live, 400);
  const points = trend
    .map(([generation, population]) => [Number(generation), Number(population)] as const)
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
