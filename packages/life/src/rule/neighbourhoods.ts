/** The neighbourhoods of Larger than Life, by what follows its `N`. */
import { invalidRule } from "./refusal.ts";

const { abs, max } = Math;

type Weight = (dx: number, dy: number) => number;

/** Each is asked only about places within its range `r`. Hexagons lean, as Golly's do. */
const SHAPES: Partial<Record<string, (x: number, y: number, r: number) => boolean | number>> = {
  M: () => true,
  N: (x, y, r) => abs(x) + abs(y) <= r,
  C: (x, y, r) => x * x + y * y <= r * r + r,
  2: (x, y, r) => x * x + y * y <= r * r,
  B: (x, y) => (x + y) & 1,
  D: (x, y) => (x + y + 1) & 1,
  "+": (x, y) => x * y === 0,
  X: (x, y) => abs(x) === abs(y),
  "*": (x, y) => x * y === 0 || abs(x) === abs(y),
  "#": (x, y) => abs(x) === 1 || abs(y) === 1,
  H: (x, y, r) => abs(x - y) <= r,
  A: (x, y) => x * y === 0 || x === y,
  3: (x, y) => (x * y === 0 && x + y <= 0) || (x === y && x > 0),
  L: (x, y, r) => abs(y) <= r / 2 && abs(x) <= r - max(y, -1 - y),
  G: (x, y, r) => (r + 1 - abs(x)) * (r + 1 - abs(y)),
};

const MAX_RANGES: Partial<Record<string, number>> = { L: 250, G: 50 };
const SPELLED_OUT = /^([@W])([\dA-F]+)(?:,([\dA-F]+))?([HL]?)$/;

/** The neighbourhood that `shape` names. Errors quote `text`. */
export function neighbourhoodOf(shape: string, radius: number, states: number, text: string) {
  const limit = MAX_RANGES[shape] ?? 500;
  if (radius < 1 || radius > limit) throw invalidRule(text, `R is from 1 to ${limit}`);
  // Triangles are half as wide as they are high.
  const range = shape === "L" ? 2 * radius : radius;
  const [, letter = shape, digits = "", ofStates, grid] = SPELLED_OUT.exec(shape) ?? [];
  const known = SHAPES[shape];
  if (!known && !digits) {
    throw invalidRule(
      text,
      `N takes one of ${Object.keys(SHAPES).join(" ")}, or @ or W and digits`,
    );
  }
  if (ofStates && (letter !== "W" || ofStates.length !== states)) {
    throw invalidRule(text, `state weights follow NW, with one digit for each of ${states} states`);
  }
  const weightAt: Weight = known
    ? (dx, dy) => Number(known(dx, dy, range))
    : readWeights(letter, digits, range, text);
  const stateWeights = Array.from(ofStates ?? "01", (digit) => parseInt(digit, 16));

  let [total, positive] = [0, 0];
  for (let dy = -range; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) {
      const weight = weightAt(dx, dy);
      total += weight;
      positive += max(weight, 0);
    }
  }
  // Under weights the cell itself counts as they say, and elsewhere only as M says.
  const unsaid = letter === "W" || letter === "G" ? 0 : weightAt(0, 0);
  return {
    range,
    weightAt,
    stateWeights,
    total,
    /** The highest count that a rule can name, without M. */
    most: positive * max(...stateWeights) - unsaid,
    /** How much higher a live cell's sum is than the count that the rule names. */
    own: (middle: number) => (letter === "W" ? 0 : unsaid - middle),
    isHexagonal: grid === "H" || "HA3".includes(letter),
    isTriangular: grid === "L" || letter === "L",
  };
}

/** `@` has a bit for each neighbour. `W` has a digit or two for each place, the top bit a sign. */
function readWeights(letter: string, digits: string, range: number, text: string): Weight {
  const side = 2 * range + 1;
  const places = side * side;
  const lengths = letter === "@" ? [(places - 1) / 4] : [places, 2 * places];
  if (!lengths.includes(digits.length)) {
    throw invalidRule(
      text,
      `N${letter} needs ${lengths.join(" or ")} digits, not ${digits.length}`,
    );
  }
  const width = digits.length / places;
  return (dx, dy) => {
    const place = (dy + range) * side + dx + range;
    if (letter === "@") {
      const bit = place - Number(place > places / 2);
      return dx || dy ? (parseInt(digits.charAt(bit >> 2), 16) >> (3 - (bit & 3))) & 1 : 0;
    }
    const [value, sign] = [
      parseInt(digits.slice(place * width, (place + 1) * width), 16),
      16 ** width / 2,
    ];
    return value < sign ? value : sign - value;
  };
}
