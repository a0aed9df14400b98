import type { ReactNode } from "react";
import type { GameName } from "../routes/games.ts";

const dots = (radius: number, ...centres: [number, number][]) =>
  centres.map(([x, y]) => <circle key={`${x},${y}`} cx={x} cy={y} r={radius} />);

const outline = { fill: "none", stroke: "currentColor", strokeLinejoin: "round" } as const;

const drawings: Record<GameName, ReactNode> = {
  rpsls: (
    <>
      <path d="M24 7 41 19.5 34.5 39.5h-21L7 19.5Z" {...outline} strokeWidth={1} />
      <path d="M24 7 34.5 39.5 7 19.5h34L13.5 39.5Z" {...outline} strokeWidth={2} />
      {dots(4.5, [24, 7], [41, 19.5], [34.5, 39.5], [13.5, 39.5], [7, 19.5])}
    </>
  ),
  racer: (
    <>
      <path d="M1 18h8M3 25h6M1 32h7" {...outline} strokeWidth={2} strokeLinecap="round" />
      <g transform="rotate(12 28 24)">
        <rect x={13} y={9} width={30} height={30} rx={6} {...outline} strokeWidth={2.5} />
        {dots(2.8, [21, 17], [35, 17], [28, 24], [21, 31], [35, 31])}
      </g>
    </>
  ),
  life: (
    <>
      {dots(6, [24, 10], [38, 24], [10, 38], [24, 38], [38, 38])}
      {dots(1.5, [10, 10], [38, 10], [10, 24], [24, 24])}
    </>
  ),
  bowling: (
    <>
      <path
        d="M14 3c-6 0-5.5 7-3.5 11C12 18 5 24 5 32c0 5 2 9 4 13h10c2-4 4-8 4-13 0-8-7-14-5.5-18C19.5 10 20 3 14 3ZM10.5 15h7M10 19h8"
        {...outline}
        strokeWidth={2}
      />
      <path
        fillRule="evenodd"
        d="M36 23a11.5 11.5 0 1 0 .01 0ZM34 28a1.7 1.7 0 1 1-.01 0ZM39.5 28a1.7 1.7 0 1 1-.01 0ZM37 34a1.7 1.7 0 1 1-.01 0Z"
      />
    </>
  ),
  night: (
    <path d="M22 5a19 19 0 1 0 21 25A16 16 0 0 1 22 5ZM35 6l2.2 6.3L43.5 14.5l-6.3 2.2L35 23l-2.2-6.3-6.3-2.2 6.3-2.2Z" />
  ),
};

/** A game's printed mark, in the colour of the text around it. */
export function Emblem({ game }: { game: GameName }) {
  return (
    <svg className="emblem" viewBox="0 0 48 48" fill="currentColor" aria-hidden>
      {drawings[game]}
    </svg>
  );
}
