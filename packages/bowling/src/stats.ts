import { isRecord } from "@parlour/kit";
import { average, sum } from "./average.ts";
import { checkList } from "./check.ts";
import type { Game } from "./game.ts";
import { FRAMES } from "./lane.ts";
import { parseGame } from "./notation.ts";
import { atItem, checkRecord, type GameRecord } from "./record.ts";
import { replay } from "./replay.ts";
import { variantOf, type GameOptions } from "./variants.ts";

const GAMES_IN_SERIES = 3;

/** A set of pins left by a first ball. */
export interface Leave {
  /** The pins' numbers, lowest first. */
  readonly pins: readonly number[];
  /** How often it was shot at. */
  readonly attempts: number;
  /** How often it was made. */
  readonly made: number;
}

/**
 * What a set of games adds up to. A rate is from 0 to 1, and a figure with nothing to go on is
 * `null`. Fill balls count like any other, but a lone one that leaves pins is no missed spare.
 */
export interface Stats {
  /** Finished games. An unfinished one counts only towards the figures on balls and frames. */
  readonly games: number;
  /** The league average: the fraction is dropped. */
  readonly average: number | null;
  /** The best game. */
  readonly high: number | null;
  /** The best total of a bowler's first three games on one date, or their next three, and so on. */
  readonly highSeries: number | null;
  /** The mean of the first balls at a full rack, to two decimals. */
  readonly firstBallAverage: number | null;
  /** Twelve in a perfect game. */
  readonly strikes: number;
  /** Racks cleared with their second ball. */
  readonly spares: number;
  /** Frames with neither a strike nor a spare. */
  readonly opens: number;
  /** First balls known to have left a split. */
  readonly splits: number;
  /** Strikes, of first balls. */
  readonly strikeRate: number | null;
  /** Spares, of second balls. */
  readonly spareRate: number | null;
  /** Spares, of second balls at one pin. */
  readonly singlePinRate: number | null;
  /** Splits, of first balls. */
  readonly splitRate: number | null;
  /** Spares, of second balls at a split. */
  readonly splitConversionRate: number | null;
  /** Open frames, of frames. */
  readonly openRate: number | null;
  /** Finished games with no open frame. */
  readonly cleanGames: number;
  /** The most strikes in a row within one game. */
  readonly longestStrikeRun: number;
  /** The leaves whose pins were recorded, the commonest first. */
  readonly leaves: readonly Leave[];
}

class Chances {
  attempts = 0;
  made = 0;

  add(made: boolean): void {
    this.attempts++;
    if (made) this.made++;
  }

  get rate(): number | null {
    return this.attempts > 0 ? this.made / this.attempts : null;
  }
}

class BallTally {
  readonly strikes = new Chances();
  readonly spares = new Chances();
  readonly singlePins = new Chances();
  readonly splitsLeft = new Chances();
  readonly splitsMade = new Chances();
  readonly opens = new Chances();
  readonly leaves = new Map<string, { pins: readonly number[]; chances: Chances }>();
  firstBallPins = 0;
  cleanGames = 0;
  longestStrikeRun = 0;

  /** Counts a game's balls, and gives its score if it is finished. */
  add(game: unknown): number | undefined {
    const { lane, deliveries } = replay(game);
    const opensBefore = this.opens.made;
    let run = 0;
    for (const [index, first] of deliveries.entries()) {
      if (first.ballsAtRack > 0) continue;
      this.firstBallPins += first.pins;
      this.strikes.add(first.cleared);
      this.splitsLeft.add(first.split);
      run = first.cleared ? run + 1 : 0;
      this.longestStrikeRun = Math.max(this.longestStrikeRun, run);

      const second = first.cleared ? undefined : deliveries[index + 1];
      const opensFrame = deliveries[index - 1]?.frame !== first.frame;
      if (opensFrame && (first.cleared || second)) this.opens.add(second?.cleared === false);
      if (!second) continue;
      this.spares.add(second.cleared);
      if (first.split) this.splitsMade.add(second.cleared);
      if ((first.leave?.length ?? lane.rack - first.pins) === 1)
        this.singlePins.add(second.cleared);
      if (first.leave) this.chancesAt(first.leave).add(second.cleared);
    }
    if (lane.frame <= FRAMES) return undefined;
    if (this.opens.made === opensBefore) this.cleanGames++;
    return lane.total;
  }

  private chancesAt(pins: readonly number[]): Chances {
    const leave = this.leaves.get(pins.join()) ?? { pins, chances: new Chances() };
    this.leaves.set(pins.join(), leave);
    return leave.chances;
  }
}

/**
 * Statistics over games, lines of notation, bare scores or a sheet's records, in any mix.
 * `options` says how to read the lines of notation.
 */
export function stats(
  games: readonly (Game | GameRecord | string | number)[],
  options?: GameOptions,
): Stats {
  const variant = variantOf(options);
  const tally = new BallTally();
  const finished = checkList("games", games).flatMap((item, index) =>
    atItem("Game", index, (): GameRecord[] => {
      if (typeof item === "number") return [checkRecord({ score: item })];
      if (isRecord(item) && "score" in item) {
        const record = checkRecord(item);
        if (record.game) tally.add(record.game);
        return [record];
      }
      const score = tally.add(typeof item === "string" ? parseGame(item, { variant }) : item);
      return score === undefined ? [] : [{ score }];
    }),
  );
  const scores = finished.map(({ score }) => score);
  const firstBalls = tally.strikes.attempts;
  return {
    games: scores.length,
    average: scores.length > 0 ? average(scores) : null,
    high: highest(scores),
    highSeries: highest(seriesOf(finished)),
    firstBallAverage:
      firstBalls > 0 ? Math.round((100 * tally.firstBallPins) / firstBalls) / 100 : null,
    strikes: tally.strikes.made,
    spares: tally.spares.made,
    opens: tally.opens.made,
    splits: tally.splitsLeft.made,
    strikeRate: tally.strikes.rate,
    spareRate: tally.spares.rate,
    singlePinRate: tally.singlePins.rate,
    splitRate: tally.splitsLeft.rate,
    splitConversionRate: tally.splitsMade.rate,
    openRate: tally.opens.rate,
    cleanGames: tally.cleanGames,
    longestStrikeRun: tally.longestStrikeRun,
    leaves: [...tally.leaves.values()]
      .map(({ pins, chances: { attempts, made } }) => ({ pins, attempts, made }))
      .sort((a, b) => b.attempts - a.attempts),
  };
}

function highest(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((best, value) => Math.max(best, value)) : null;
}

function seriesOf(records: readonly GameRecord[]): number[] {
  const started = new Map<string, number[]>();
  const totals = [];
  for (const { bowler, date, score } of records) {
    const key = JSON.stringify([bowler, date]);
    const series = [...(started.get(key) ?? []), score];
    if (series.length === GAMES_IN_SERIES) totals.push(sum(series.splice(0)));
    started.set(key, series);
  }
  return totals;
}
