import { extent, nice, ticks } from "d3-array";
import { useState } from "react";
import { seatColour } from "./seat.ts";
import { Table } from "./Table.tsx";
import { useWidth } from "./useWidth.ts";
import "./line-plot.css";

interface Series {
  name: string;
  /** `[x, y]`, in order of x. */
  points: readonly (readonly [number, number])[];
  colour?: string;
}

interface LinePlotProps {
  title: string;
  xLabel: string;
  series: readonly Series[];
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
  /** The ends of the y axis; by default, round numbers around the data. */
  yRange?: readonly [number, number];
  height?: number;
}

// Lines differ in dash as well as in colour.
const DASHES = ["none", "8 4", "2 4", "10 4 2 4"];
const MAX_DOTS = 40;
const CHARACTER_WIDTH = 7.5;
const MARGIN = { top: 10, right: 18, bottom: 42 };

const formatNumber = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 2 });

/** The ends of an axis, never equal, so that a flat line or a single point still has a scale. */
function span(values: readonly number[]): [number, number] {
  const [least = 0, most = 0] = extent(values);
  return [least, most > least ? most : least + Math.max(1, Math.abs(least) / 100)];
}

/** Round values along an axis; whole ones where it counts things. */
function ticksFor([least, most]: readonly [number, number], count: number, areWhole: boolean) {
  const all = ticks(least, most, count);
  return areWhole ? all.filter(Number.isInteger) : all;
}

const strokeOf = ({ colour }: Series, index: number, all: readonly Series[]) => ({
  color: colour ?? (all.length === 1 ? "var(--accent)" : seatColour(index)),
  strokeDasharray: DASHES[index % DASHES.length],
});

/** Lines over a shared x axis, with a spoken summary and the same numbers as a table. */
export function LinePlot(props: LinePlotProps) {
  const { title, xLabel, series, height = 240 } = props;
  const { formatX = formatNumber, formatY = formatNumber } = props;
  const [ref, width] = useWidth();
  const [showsTable, setShowsTable] = useState(false);

  const xs = series.flatMap(({ points }) => points.map(([x]) => x));
  const ys = series.flatMap(({ points }) => points.map(([, y]) => y));
  const xRange = span(xs);
  const yRange = props.yRange ?? nice(...span(ys), 4);
  const yTicks = ticksFor(yRange, 4, !props.yRange && ys.every(Number.isInteger));
  const xTicks = ticksFor(xRange, Math.max(2, width / 130), xs.every(Number.isInteger));
  const left = 12 + CHARACTER_WIDTH * Math.max(...yTicks.map((y) => formatY(y).length), 1);
  const right = width - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const toX = (x: number) => left + ((x - xRange[0]) / (xRange[1] - xRange[0])) * (right - left);
  const toY = (y: number) =>
    bottom - ((y - yRange[0]) / (yRange[1] - yRange[0])) * (bottom - MARGIN.top);

  const summary = series.flatMap(({ name, points }) => {
    const [first, last] = [points[0], points.at(-1)];
    return first && last ? `${name} goes from ${formatY(first[1])} to ${formatY(last[1])}` : [];
  });

  return (
    <figure className="plot">
      <figcaption className="field-label">{title}</figcaption>
      <svg ref={ref} height={height} role="img" aria-label={[title, ...summary].join(". ")}>
        {width > 0 && (
          <>
            {yTicks.map((y) => (
              <g key={y} transform={`translate(0 ${toY(y)})`}>
                <line className="plot-grid" x1={left} x2={right} />
                <text x={left - 8} dy="0.35em" textAnchor="end">
                  {formatY(y)}
                </text>
              </g>
            ))}
            {xTicks.map((x) => (
              <text key={x} x={toX(x)} y={bottom + 18} textAnchor="middle">
                {formatX(x)}
              </text>
            ))}
            <text x={(left + right) / 2} y={height - 4} textAnchor="middle">
              {xLabel}
            </text>
            {series.map((line, index) => (
              <g key={index} style={strokeOf(line, index, series)}>
                <polyline
                  data-dense={line.points.length > width / 4}
                  points={line.points.map(([x, y]) => `${toX(x)},${toY(y)}`).join(" ")}
                />
                {line.points.length <= MAX_DOTS &&
                  line.points.map(([x, y], at) => (
                    <circle key={at} cx={toX(x)} cy={toY(y)} r={3} />
                  ))}
              </g>
            ))}
          </>
        )}
      </svg>
      {series.length > 1 && (
        <ul className="plot-legend row">
          {series.map((line, index) => (
            <li key={index}>
              <svg width={28} height={8} aria-hidden style={strokeOf(line, index, series)}>
                <polyline points="0,4 28,4" />
              </svg>
              {line.name}
            </li>
          ))}
        </ul>
      )}
      <details className="screen-only" onToggle={(e) => setShowsTable(e.currentTarget.open)}>
        <summary>Show the numbers</summary>
        {showsTable && (
          <Table
            caption={title}
            hideCaption
            pageSize={25}
            rows={[...new Set(xs)].sort((a, b) => a - b)}
            columns={[
              { header: xLabel, cell: (x) => formatX(x), rowHeader: true },
              ...series.map(({ name, points }) => ({
                header: name,
                numeric: true,
                cell(x: number) {
                  const point = points.find(([at]) => at === x);
                  return point && formatY(point[1]);
                },
              })),
            ]}
          />
        )}
      </details>
    </figure>
  );
}
