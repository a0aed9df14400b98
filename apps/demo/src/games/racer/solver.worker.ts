import {
  createBot,
  createRace,
  debrief,
  debriefWorkshop,
  forecast,
  odds,
  strategyNames,
  type Rules,
  type Speed,
} from "@parlour/racer";
import { expose } from "comlink";
import { MAX_TRACK_LENGTH, seatToRoll, strategiesOf, type RaceGame } from "./game.ts";

const FINISH_LINES = Array.from({ length: MAX_TRACK_LENGTH / 2 }, (_, index) => 2 * (index + 1));

/** The work that runs in the worker, because a large race takes up to a second to solve. */
const solver = {
  forecast: (game: RaceGame) => forecast(game.race, strategiesOf(game)),

  debrief: (game: RaceGame) => debrief(game.race, strategiesOf(game)),

  debriefWorkshop,

  /** An optimal bot takes the coach's advice, so the debrief never finds fault with it. */
  choose(game: RaceGame): Speed {
    const bot = game.bots[seatToRoll(game.race)] ?? "optimal";
    const advice = bot === "optimal" ? solver.forecast(game).choice?.speed : undefined;
    return advice ?? createBot(bot).choose(game.race);
  },

  /** Each strategy's chance against always-NORMAL at each length, rolling first half the time. */
  compare: (rules: Partial<Rules>) =>
    strategyNames.map((strategy) => ({
      strategy,
      points: FINISH_LINES.map((finishLine): [number, number] => {
        const race = createRace({ ...rules, finishLine });
        const [first = 0] = odds(race, [strategy, "normal"]).wins;
        const [, second = 0] = odds(race, ["normal", strategy]).wins;
        return [finishLine, (first + second) / 2];
      }),
    })),
};

export type Solver = typeof solver;

expose(solver);
