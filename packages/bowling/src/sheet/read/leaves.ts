import { show } from "@parlour/kit";
import type { Ball } from "../../ball.ts";
import type { Game } from "../../game.ts";
import { copyLane, createLane } from "../../lane.ts";
import { deliver, replay, type Delivery } from "../../replay.ts";
import { isFlagged } from "../cells.ts";
import { isTurnedIntoDate, partOfDate } from "../dates.ts";
import { attempt, isFailed } from "./result.ts";

/** What a sheet says of a ball beside its count. */
export interface Detail {
  readonly split?: string | undefined;
  readonly left?: string | undefined;
}

const NONE = "none";

/** Each ball's place in its frame, from 1. */
function withPlaces(deliveries: readonly Delivery[]) {
  let place = 0;
  return deliveries.map((delivery, index) => {
    place = deliveries[index - 1]?.frame === delivery.frame ? place + 1 : 1;
    return { ...delivery, place };
  });
}

/** The pins that a game recorded as standing, as `F1B1 7-10; F1B2 none`. */
export function formatLeaves(game: Game): string {
  return withPlaces(replay(game).deliveries)
    .flatMap(({ frame, place, leave }) =>
      leave ? [`F${frame}B${place} ${leave.join("-") || NONE}`] : [],
    )
    .join("; ");
}

/** Looks balls up in what {@link formatLeaves} wrote. */
export function parseLeaves(text: string): (frame: number, ball: number) => Detail {
  return (frame, ball) => ({ left: new RegExp(`F${frame}B${ball} ([^;]*)`).exec(text)?.[1] });
}

function pinsOf(cell: string, count: number): number[] {
  if (cell === NONE) return [];
  if (!isTurnedIntoDate(cell)) return (cell.match(/10|[\p{L}\d]/gu) ?? []).map(Number);
  // A leave has no order, so 4-7 comes back whole from 4-Jul or 7-Apr, and 2-4-7 from 2/4/2007.
  const parts = cell.split(/[-/. ]+/).map(partOfDate);
  const years = parts.filter((part) => part > 1000).map((year) => year % 100);
  return [...parts.filter((part) => part < 1000), ...years.slice(0, Math.max(0, count - 2))];
}

/**
 * A game with its splits and leaves. They change no score, so one that does not fit its ball is
 * left out with a note, and the game stands.
 */
export function addDetails(
  game: Game,
  detailOf: (frame: number, ball: number) => Detail,
  note: (message: string) => void,
): Game {
  const lane = createLane(game.variant);
  const balls = withPlaces(replay(game).deliveries).map(({ ball, frame, place, count, foul }) => {
    const { left = "", split = "" } = detailOf(frame, place);
    const fits = (detailed: Ball) => {
      const tried = attempt(() => deliver(copyLane(lane), detailed));
      return !isFailed(tried) && tried.count === count;
    };
    let best = ball;
    if (ball !== "F" && !/^[-0]?$/.test(left)) {
      const detailed = { standing: pinsOf(left, lane.standing - count), foul };
      const where = `Frame ${frame}, ball ${place}`;
      if (!fits(detailed))
        note(`${where}: ${show(left)} is not what ${count} leaves, so only the count is kept`);
      else {
        best = detailed;
        if (/[a-z]|\d{4}/i.test(left) && isTurnedIntoDate(left)) {
          note(
            `${where}: a spreadsheet has turned the pins left into a date (${show(left)}), read as ${detailed.standing.join("-")}`,
          );
        }
      }
    }
    if (typeof best === "number" && isFlagged(split) && fits({ pins: count, split: true })) {
      best = { pins: count, split: true };
    }
    return deliver(lane, best).ball;
  });
  return { variant: game.variant, balls };
}
