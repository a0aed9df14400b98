import type { Rules } from "@parlour/rpsls";
import { between, distance, type Point } from "../../shared/ui/point.ts";

// The diagram is 100 units square.
const CENTRE = 50;
const MAX_RADIUS = 11.5;
const BOW = 0.42;

export interface Arrow {
  readonly winner: string;
  readonly verb: string;
  readonly loser: string;
  readonly path: string;
  /** Transforms that put the head at its end, and the verb upright at its middle. */
  readonly head: string;
  readonly label: string;
  /** Whether the verb goes under the line, which keeps it on the side away from the centre. */
  readonly isLow: boolean;
}

/** Follows each weapon with one that it beats, so that balanced rules make a symmetric figure. */
function ringOrder({ weapons, beats }: Rules): string[] {
  const victims = new Map(weapons.map((weapon) => [weapon, new Set<string>()]));
  for (const [winner, , loser] of beats) victims.get(winner)?.add(loser);
  const left = [...weapons];
  const ring = left.splice(0, 1);
  while (left.length > 0) {
    const beaten = victims.get(ring.at(-1) ?? "") ?? new Set<string>();
    const costs = left.map((weapon) =>
      beaten.has(weapon)
        ? [...beaten].filter((it) => victims.get(weapon)?.has(it)).length
        : weapons.length,
    );
    ring.push(...left.splice(costs.indexOf(Math.min(...costs)), 1));
  }
  return ring;
}

const degrees = (from: Point, to: Point) =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
const pair = ({ x, y }: Point) => `${x.toFixed(2)} ${y.toFixed(2)}`;

function arrowBetween(from: Point, to: Point, radius: number) {
  const middle = between(from, to, 0.5);
  const centre = { x: CENTRE, y: CENTRE };
  // Arrows near the rim bow outwards, and those across the middle stay almost straight.
  const offCentre = distance(centre, middle);
  const control = between(centre, middle, 1 + (BOW * distance(from, to) * offCentre) / CENTRE ** 2);
  const start = between(from, control, (radius * 1.1) / distance(from, control));
  const end = between(to, control, (radius * 1.28) / distance(to, control));
  const slope = ((degrees(start, end) + 450) % 180) - 90;
  return {
    isLow: middle.y > CENTRE + 1,
    path: `M${pair(start)}Q${pair(control)} ${pair(end)}`,
    head: `translate(${pair(end)}) rotate(${degrees(control, to).toFixed(1)}) scale(${(radius / MAX_RADIUS) ** 0.6})`,
    label: `translate(${pair(between(between(start, end, 0.5), control, 0.5))}) rotate(${slope.toFixed(1)})`,
  };
}

/** Where the diagram puts each weapon, in the rules' order, and the arrow for each rule. */
export function layOut(rules: Rules) {
  const ring = ringOrder(rules);
  const radius = Math.min(MAX_RADIUS, 25 * Math.sin(Math.PI / ring.length));
  const reach = CENTRE - radius - 1.5;
  // With an odd number there is a weapon at the top and none at the bottom.
  const drop = ring.length % 2 === 1 ? (reach * (1 - Math.cos(Math.PI / ring.length))) / 2 : 0;
  const spotOf = (weapon: string): Point => {
    const angle = (2 * Math.PI * ring.indexOf(weapon)) / ring.length;
    return { x: CENTRE + reach * Math.sin(angle), y: CENTRE - reach * Math.cos(angle) };
  };
  return {
    radius,
    drop,
    spots: rules.weapons.map((weapon) => ({ weapon, ...spotOf(weapon) })),
    arrows: rules.beats.map(([winner, verb, loser]): Arrow => ({
      winner,
      verb,
      loser,
      ...arrowBetween(spotOf(winner), spotOf(loser), radius),
    })),
  };
}
