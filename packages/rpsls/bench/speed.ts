import {
  balancedRules,
  classic,
  createBot,
  createMatch,
  deserialize,
  playRound,
  rpsls,
  seededRandom,
  serialize,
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
  printTable(
    ["Rounds", "`playRound`, ns each", "`serialize`, ms", "`deserialize`, ms"],
    [10_000, 100_000, 1_000_000].map((rounds) => {
      let match = createMatch();
      let save = "";
      const playing = milliseconds(() => {
        for (let round = 0; round < rounds; round++)
          match = playRound(match, "rock", rpsls.weapons[round % 5]);
      });
      const saving = milliseconds(() => (save = serialize(match)));
      const figures = [(1e6 * playing) / rounds, saving, milliseconds(() => deserialize(save))];
      return [rounds.toLocaleString("en"), ...figures.map((figure) => figure.toFixed(0))];
    }),
  );
}

export function endurance(): void {
  const play = timer(classic);
  let played = 0;
  printTable(
    ["Up to round", "µs a move", "Heap and buffers, MB"],
    [10_000, 100_000, 500_000, 1_000_000].map((rounds) => {
      const pace = play(rounds - played);
      played = rounds;
      return [rounds.toLocaleString("en"), pace, megabytesInUse().toFixed(1)];
    }),
  );
}
