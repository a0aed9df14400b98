import {
  createBot,
  createRace,
  debrief,
  forecast,
  odds,
  strategyNames,
  type Race,
  type Rules,
  type StrategyName,
} from "@parlour/racer";
import { expose } from "comlink";

/** The work that runs in the worker, because a large race takes up to a second to solve. */
const solver = {
  forecast: ({ race, strategies }: Contest) => forecast(race, strategies),

  debrief: ({ race, strategies }: Contest) => debrief(race, strategies),

  /** An optimal bot takes the coach's advice, so the debrief never finds fault with it. */
  choose: ({ race, strategies, bot }: Contest & { bot: StrategyName }) =>
    (bot === "optimal" ? forecast(race, strategies).choice?.speed : undefined) ??
    createBot(bot).choose(race),

  /** Each strategy's chance against always-NORMAL at each length, rolling first half the time. */
  compare: ({ rules, finishLines }: { rules: Partial<Rules>; finishLines: readonly number[] }) =>
    strategyNames.map((strategy) => ({
      strategy,
      points: finishLines.map((finishLine): [number, number] => {
        const race = createRace({ ...rules, finishLine });
        const [first = 0] = odds(race, [strategy, "normal"]).wins;
        const [, second = 0] = odds(race, ["normal", strategy]).wins;
        return [finishLine, (first + second) / 2];
      }),
    })),
};

interface Contest {
  readonly race: Race;
  readonly strategies: readonly StrategyName[];
}

export type Solver = typeof solver;

expose(solver);
