// A slow solver that shares no code and no idea with the real one: it spells the rules out again,
// keeps every joint state, and repeats a state's equations until they stop changing.

const move = (damage, speed, roll) =>
  Math.max(0, (speed === "SUPER" ? roll : roll % 2 === 1 ? 1 : 2) - damage);

function speedsOpen(strategy, damage) {
  if (strategy === "normal") return ["NORMAL"];
  return strategy === "super" || damage >= 2 ? ["SUPER"] : ["NORMAL", "SUPER"];
}

/** `wins(cars, seat)` and `after(cars, seat, speed)` give each racer's chance of winning. */
export function plainSolver({ finishLine, superDamage, crashAt }, strategies) {
  const seats = strategies.map((_, seat) => seat);
  const next = (seat) => (seat + 1) % seats.length;
  const known = new Map();

  function after(cars, seat, speed, ring = ringOf(cars)) {
    const sums = seats.map(() => 0);
    const { position, damage } = cars[seat];
    for (const roll of [1, 2, 3, 4, 5, 6]) {
      const moved = {
        position: position + move(damage, speed, roll),
        damage: damage + (speed === "SUPER" ? superDamage : 0),
      };
      let wins;
      if (moved.position >= finishLine) wins = seats.map((other) => Number(other === seat));
      else if (moved.position === position && moved.damage === damage) wins = ring[next(seat)];
      else {
        const car = moved.damage >= crashAt ? { position: 0, damage: crashAt } : moved;
        wins = ringOf(cars.with(seat, car))[next(seat)];
      }
      for (const other of seats) sums[other] += wins[other] / 6;
    }
    return sums;
  }

  /** The chances in one joint state, for each seat to roll. */
  function ringOf(cars) {
    const key = cars.map(({ position, damage }) => `${position}/${damage}`).join();
    if (known.has(key)) return known.get(key);
    const ring = seats.map(() => seats.map(() => 0));
    for (let lap = 0, change = 1; change > 1e-15; lap++) {
      if (lap > 500) throw new StandOff(key);
      change = 0;
      for (const seat of seats.toReversed()) {
        const wins =
          cars[seat].damage >= crashAt
            ? ring[next(seat)]
            : speedsOpen(strategies[seat], cars[seat].damage)
                .map((speed) => after(cars, seat, speed, ring))
                .reduce((best, other) => (other[seat] > best[seat] * (1 + 1e-11) ? other : best));
        for (const other of seats) change += Math.abs(wins[other] - ring[seat][other]);
        ring[seat] = wins;
      }
    }
    known.set(key, ring);
    return ring;
  }

  return { wins: (cars, seat) => ringOf(cars)[seat], after };
}

/** Thrown where the best replies never settle. */
export class StandOff extends Error {}
