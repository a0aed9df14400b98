import type { StrategyName } from "@parlour/racer";
import { InvalidArgumentError } from "commander";

export interface Place {
  readonly position: number;
  readonly damage: number;
}

export interface BotEntry {
  readonly name: string;
  readonly strategy: StrategyName;
}

/** Reads one more `--bot name=strategy`. */
export function addBot(text: string, earlier: readonly BotEntry[] = []): BotEntry[] {
  const [, given, strategy] = /^(.*)=([^=]*)$/s.exec(text) ?? [];
  if (given === undefined || strategy === undefined) {
    throw new InvalidArgumentError("Write it as name=strategy, such as Bob=optimal.");
  }
  const name = given.trim();
  if (earlier.some((bot) => bot.name === name)) {
    throw new InvalidArgumentError("That racer already has a strategy.");
  }
  return [...earlier, { name, strategy: spellStrategy(strategy) }];
}

/** Reads one more `position[:damage]`. */
export function addPlace(text: string, earlier: readonly Place[] = []): Place[] {
  const [, position, damage = "0"] = /^(\d+)(?::(\d+))?$/.exec(text) ?? [];
  if (position === undefined) {
    throw new InvalidArgumentError("A place is a position, or position:damage, such as 8:2.");
  }
  return [...earlier, { position: Number(position), damage: Number(damage) }];
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function placeList(text: string): Place[] {
  return commaList(text).flatMap((place) => addPlace(place));
}

/** People type NORMAL, as the game prints it. Whether the strategy exists is for the engine to say. */
export function spellStrategy(text: string): StrategyName {
  return text.trim().toLowerCase() as StrategyName;
}
