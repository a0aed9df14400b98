import {
  balancedRules,
  classic,
  createBot,
  createMatch,
  deserialize,
  playedRounds,
  playRound,
  rpsls,
  seededRandom,
  serialize,
  undo,
} from "../dist/index.js";
import { printTable, times } from "./report.ts";

const balanced = (size: number) => balancedRules(times(size, (place) => `w${place}`));

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function megabytesInUse(): number {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Plays on against random throws, which fill the champion's tables fastest: microseconds a move. */
function timer(rules) {
  const bot = createBot("champion", { rules, random: seededRandom(1) });
  const rival = createBot("random", { rules, random: seededRandom(2) });
  return (rounds: number) => {
    const elapsed = milliseconds(() => {
      for (let round = 0; round < rounds; round++) bot.observe(bot.choose(), rival.choose());
    });
    return ((1000 * elapsed) / rounds).toFixed(0);
  };
}

export function speed(): void {
  printTable(
    ["Weapons", "µs a move"],
    [classic, rpsls, balanced(15), balanced(101), balanced(127)].map((rules) => {
      const play = timer(rules);
      play(5000);
      return [rules.weapons.length, play(3000)];
    }),
  );
}

/** Microseconds a round in matches of three lengths: level columns mean linear time. */
export function scaling(): void {
  const next = (match, round: number) => playRound(match, "rock", rpsls.weapons[round % 5]);
  const steps = {
    "`playRound`": next,
    "and `playedRounds(match, 1)`": (match, round) =>
      next(match, playedRounds(match, 1).length + round),
    "twice, and `undo`": (match, round) => undo(next(next(match, round), round)),
  };
  const row = (rounds: number) => {
    let match;
    let save = "";
    const playing = Object.values(steps).map((step) =>
      milliseconds(() => {
        match = createMatch();
        for (let round = 0; round < rounds; round++) match = step(match, round);
      }),
    );
    const figures = [
      ...playing,
      milliseconds(() => (save = serialize(match))),
      milliseconds(() => deserialize(save)),
    ];
    return [
      rounds.toLocaleString("en"),
      ...figures.map((figure) => ((1000 * figure) / rounds).toFixed(1)),
    ];
  };
  row(50_000); // Warms up the compiler.
  printTable(
    ["Rounds", ...Object.keys(steps), "`serialize`", "`deserialize`"],
    [50_000, 200_000, 800_000].map(row),
  );
}

export function endurance(length = "1000000"): void {
  const play = timer(classic);
  let played = 0;
  printTable(
    ["Up to round", "µs a move", "Heap and buffers, MB"],
    [0.01, 0.1, 0.5, 1].map((share) => {
      const rounds = Math.round(share * Number(length));
      const pace = play(rounds - played);
      played = rounds;
      return [rounds.toLocaleString("en"), pace, megabytesInUse().toFixed(1)];
    }),
  );
}
