import { createMatch, deserializeMatch, isOver, replaceGame, serialize } from "@parlour/bowling";
import { leagueGames, median, printTable } from "./games.ts";

const ROUNDS = 15;

function saveOf(bowlers: number): string {
  const games = leagueGames(bowlers);
  const empty = createMatch({ players: games.map((_, side) => `Bowler ${side + 1}`) });
  const save = serialize(
    games.reduce((match, game, side) => replaceGame(match, side, game), empty),
  );
  if (!isOver(deserializeMatch(save))) throw new Error("The save has lost a ball");
  return save;
}

/** Processor time for one load, in milliseconds. */
function loadTime(save: string): number {
  const start = process.cpuUsage();
  for (let load = 0; load < 10; load++) deserializeMatch(save);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 10_000;
}

const saves = [saveOf(10), saveOf(100)];
const rounds = Array.from({ length: ROUNDS }, () => saves.map(loadTime));
const [few, many] = saves.map((_, at) => median(rounds.map((round) => round[at])));
printTable([
  ["A finished match", "10 bowlers", "100 bowlers", "Growth"],
  ["`deserializeMatch`, ms", few.toFixed(2), many.toFixed(2), `${(many / few).toFixed(1)}×`],
]);
