import { formatGame, score } from "@parlour/bowling";
import peer from "bowling";
import { leagueGames, median, printTable } from "./games.ts";

const GAMES = 5000;
const ROUNDS = 15;
const ROUND_MS = 150;

function peerScore(frames: string[]): number | undefined {
  try {
    return peer(frames)[9].cumulative;
  } catch {
    return undefined;
  }
}

/** Games a second, over whole passes of the list. */
function rate<Input>(inputs: Input[], scoreOne: (input: Input) => number, total: number): number {
  const start = performance.now();
  let passes = 0;
  do {
    let sum = 0;
    for (const input of inputs) sum += scoreOne(input);
    if (sum !== total) throw new Error("The scorers disagree");
    passes++;
  } while (performance.now() - start < ROUND_MS);
  return (1000 * passes * inputs.length) / (performance.now() - start);
}

// Through one text and back, as lines from a file come.
const all = leagueGames(GAMES).map(formatGame).join("\n").split("\n");
const lines = all.filter((line) => peerScore(line.split(" ")) === score(line));
const frames = lines.map((line) => line.split(" "));
const total = lines.reduce((sum, line) => sum + score(line), 0);

const rounds = Array.from({ length: ROUNDS }, () => [
  rate(lines, (line) => score(line), total),
  rate(lines, (line) => peerScore(line.split(" "))!, total),
  rate(frames, (split) => peerScore(split)!, total),
]);
const rowOf = (name: string, column: number) => [
  name,
  Math.round(median(rounds.map((round) => round[column]))).toLocaleString("en"),
  column === 0 ? "" : `${median(rounds.map((round) => round[0] / round[column])).toFixed(1)}×`,
];

console.log(`The two agree on ${lines.length} of ${GAMES} games, which are the ones timed.\n`);
printTable([
  ["Scorer", "Games a second", "`score` is faster by"],
  rowOf("`score(line)`", 0),
  rowOf("`bowling` 1.4.3, from the line", 1),
  rowOf("`bowling` 1.4.3, from frames split beforehand", 2),
]);
