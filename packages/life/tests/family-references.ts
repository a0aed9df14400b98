/** The other families done the plain, slow way. A reference gives a cell's next state from `at(dx, dy)`. */
import { seededRandom } from "../src/index.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const square = (r) => range(-r, r).flatMap((y) => range(-r, r).map((x) => [x, y]));

/** Draws whole numbers and choices from a seed. */
export function dice(seed) {
  const random = seededRandom(seed);
  const int = (least, most) => least + Math.floor(random() * (most - least + 1));
  return { int, pick: (choices) => choices[int(0, choices.length - 1)] };
}

/** The cell of a grid that is seen at a place up to one grid away, for each suffix of a 10 × 8. */
export const SURFACES = {
  ":P10,8": (x, y) => [x, y],
  ":T10,8": (x, y) => [(x + 10) % 10, (y + 8) % 8],
  ":T10+3,8": (x, y) => [(x + 10 + (y < 0 ? -3 : y > 7 ? 3 : 0)) % 10, (y + 8) % 8],
  ":T10,8-2": (x, y) => [(x + 10) % 10, (y + 8 + (x < 0 ? 2 : x > 9 ? -2 : 0)) % 8],
  ":K10*,8": (x, y) => [((y < 0 || y > 7 ? 9 - x : x) + 10) % 10, (y + 8) % 8],
  ":K10,8*+1": (x, y) => [(x + 10) % 10, ((x < 0 || x > 9 ? 6 - y : y) + 8) % 8],
  ":C10,8": (x, y) => [
    ((y < 0 || y > 7 ? 9 - x : x) + 10) % 10,
    ((x < 0 || x > 9 ? 7 - y : y) + 8) % 8,
  ],
  ":S8"(x, y) {
    const [inX, inY] = [x, y].map((place) => Math.max(0, Math.min(place, 7)));
    return (inX === x) === (inY === y) ? [inX, inY] : [inY, inX];
  },
};

/** Steps `[x, y, state]` cells on the plane, or on the surface that a suffix names. */
export function stepBy({ next, reach = 1 }, cells, suffix, generations) {
  const [width, seen] = [suffix === ":S8" ? 8 : 10, SURFACES[suffix]];
  for (let done = 0; done < generations && cells.length > 0; done++) {
    const states = new Map(cells.map(([x, y, state]) => [x * 1000 + y, state]));
    const stateAt = (x, y) => {
      const [ownX, ownY] = seen ? seen(x + width / 2, y + 4) : [x + width / 2, y + 4];
      return states.get((ownX - width / 2) * 1000 + ownY - 4) ?? 0;
    };
    const span = (axis) => {
      const places = cells.map((cell) => cell[axis]);
      return range(Math.min(...places) - reach, Math.max(...places) + reach);
    };
    const [xs, ys] = seen ? [range(-width / 2, width / 2 - 1), range(-4, 3)] : [span(0), span(1)];
    cells = ys
      .flatMap((y) => xs.map((x) => [x, y, next((dx, dy) => stateAt(x + dx, y + dy), x + y)]))
      .filter(([, , state]) => state);
  }
  return cells;
}

const MOORE = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const RINGS = {
  Moore: MOORE,
  vonNeumann: MOORE.filter(([x, y]) => x * y === 0),
  hexagonal: MOORE.filter(([x, y]) => x * y >= 0),
  oneDimensional: [
    [-1, 0],
    [1, 0],
  ],
};

const aged = (state, lives, states) => (state < 2 && lives ? 1 : state && (state + 1) % states);
const some = ({ int }, least, most) => range(least, most).filter(() => int(0, 2) === 0);

function counting(roll) {
  const [letter, ring] = roll.pick([
    ["H", RINGS.hexagonal],
    ["V", RINGS.vonNeumann],
    ["", MOORE],
  ]);
  const [births, survivals] = [[2, ...some(roll, 3, ring.length)], some(roll, 0, ring.length)];
  const lives = (isAlive, counts) =>
    (isAlive ? survivals : births).includes(ring.filter(counts).length);
  return { births: births.join(""), survivals: survivals.join(""), letter, ring, lives };
}

/** A random rule of each family, with its reference. */
export const FAMILIES = {
  "hexagonal, von Neumann and their Generations"(roll) {
    const [{ births, survivals, letter, lives }, states] = [counting(roll), roll.int(2, 4)];
    const next = (at) =>
      aged(
        at(0, 0),
        lives(at(0, 0), (to) => at(...to) === 1),
        states,
      );
    return { rule: `${survivals}/${births}/${states}${letter}`, states, next };
  },

  MAP(roll) {
    const bytes = Buffer.from(range(0, 63).map((at) => roll.int(0, at ? 255 : 127)));
    const states = roll.int(2, 3);
    const next = (at) => {
      const bit = parseInt(
        square(1)
          .map((to) => Number(at(...to) === 1))
          .join(""),
        2,
      );
      return aged(at(0, 0), bytes[bit >> 3] & (128 >> (bit & 7)), states);
    };
    return { rule: `MAP${bytes.toString("base64")}/${states}`, states, next };
  },

  "one-dimensional"(roll) {
    const number = 2 * roll.int(0, 127);
    const next = (at) => at(0, 0) || (number >> (4 * at(-1, -1) + 2 * at(0, -1) + at(1, -1))) & 1;
    return { rule: `W${number}`, states: 2, next };
  },

  History(roll) {
    const { births, survivals, letter, ring, lives } = counting(roll);
    const next = (at) => {
      const [cell, isAlive] = [at(0, 0), at(0, 0) % 2];
      const isKilled = isAlive && ring.some((to) => at(...to) === 6);
      const isOn = !isKilled && lives(isAlive, (to) => at(...to) % 2);
      return (isOn ? [1, 1, 1, 3, 3, 5, 6] : [0, 2, 2, 4, 4, 4, 6])[cell];
    };
    return { rule: `B${births}/S${survivals}${letter}History`, states: 7, next };
  },

  table(roll) {
    const [name, ring] = roll.pick(Object.entries(RINGS));
    const [states, count] = [roll.int(2, 5), ring.length];
    const turns = { Moore: 4, vonNeumann: 4, hexagonal: 3 }[name];
    const symmetry = roll.pick(["none", "permute", turns ? `rotate${turns}` : "reflect"]);
    const entry = (at) =>
      roll.pick([`any${at}`, `any${at}`, `any${at}`, "low", roll.int(0, states - 1)]);
    const lines = range(0, 5).map(() => [
      roll.int(0, states - 1),
      roll.int(1, states - 1),
      ...range(2, count).map(entry),
      roll.int(0, states - 1),
    ]);
    const file = [
      `@RULE Drawn\n@TABLE\nn_states:${states}\nneighborhood:${name}\nsymmetries:${symmetry}\nvar low={0,1}`,
      ...range(2, count).map((at) => `var any${at}={${range(0, states - 1)}}`),
      ...lines,
    ].join("\n");
    const step = symmetry === "none" ? count : count / (turns ?? 2);
    const fits = (wanted, cells) => {
      if (symmetry !== "permute") {
        const isSeen = (turn) =>
          wanted.every((each, at) => each === undefined || each === cells[(at + turn) % count]);
        return range(0, count / step - 1).some((turn) => isSeen(turn * step));
      }
      const tally = (list, state) => list.filter((each) => each === state).length;
      return wanted.every(
        (each) => each === undefined || tally(wanted, each) <= tally(cells, each),
      );
    };
    const next = (at) => {
      const cells = ring.map((to) => at(...to));
      const matches = (line, low) =>
        fits(
          line
            .slice(1, -1)
            .map((each) => (each === "low" ? low : Number.isInteger(each) ? each : undefined)),
          cells,
        );
      const line = lines.find(
        (each) => each[0] === at(0, 0) && (matches(each, 0) || matches(each, 1)),
      );
      return line ? line.at(-1) : at(0, 0);
    };
    return { rule: "Drawn", file, states, next };
  },

  "Larger than Life"(roll) {
    const [r, states] = [roll.int(1, 2), roll.int(2, 4)];
    const weights = square(r).map(() => roll.int(0, 10));
    const [shape, weightAt] = roll.pick([
      ["M", () => 1],
      ["N", (x, y) => Math.abs(x) + Math.abs(y) <= r],
      ["C", (x, y) => Math.hypot(x, y) < r + 0.5],
      ["H", (x, y) => Math.abs(x - y) <= r],
      ["B", (x, y) => Math.abs(x + y) % 2],
      ["3", (x, y) => (x === y ? x > 0 : Math.max(x, y) === 0)],
      [
        "L",
        (x, y, odd) =>
          Math.abs(x) <= 2 * r - (y === 0 || y > 0 !== odd ? Math.abs(y) : Math.abs(y) - 1),
      ],
      [
        `W${weights.map((weight) => weight.toString(16)).join("")}`,
        (x, y) => {
          const weight = weights[(y + r) * (2 * r + 1) + x + r];
          return weight < 8 ? weight : 8 - weight;
        },
      ],
    ]);
    const places = square(2 * r).filter(
      ([x, y]) =>
        Math.abs(y) <= r && (shape === "L" || Math.abs(x) <= r) && (x || y || shape.length > 1),
    );
    const [births, survivals] = [[2, ...some(roll, 3, 3 * r)], some(roll, 0, 3 * r)];
    const next = (at, parity) => {
      const sum = places.reduce(
        (sum, to) => sum + (at(...to) === 1) * weightAt(...to, parity % 2 !== 0),
        0,
      );
      return aged(at(0, 0), (at(0, 0) ? survivals : births).includes(sum), states);
    };
    const surfaces = shape === "L" ? [""] : ["", ":T10,8", ":P10,8"];
    return {
      rule: `R${r},C${states},S${survivals},B${births},N${shape}`,
      states,
      next,
      reach: 2 * r,
      surfaces,
    };
  },
};
