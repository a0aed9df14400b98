import { show } from "@parlour/kit";
import { checkSplit, type Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { bowl, checkNotOver, fault, isWeighted, type Lane } from "./lane.ts";

// What stands between two marks. Where several do, the strongest counts.
const NOTHING = 0;
const SPACE = 1;
const COMMA = 2;
const BAR = 3;

const BEFORE_CIRCLED_ONE = 0x245f;

/** Whether every item between separators has this form. */
function everyItem(text: string, form: RegExp): boolean {
  return text.split(/[\s,;|]+/).every((item) => item === "" || form.test(item));
}

function separatorOf(char: string): number {
  if (char === " ") return SPACE;
  if (char === "," || char === ";") return COMMA;
  if (char === "|") return BAR;
  return (char < " " || char > "~") && char.trim() === "" ? SPACE : NOTHING;
}

/** The count that a mark other than a digit stands for. */
function countOf(lane: Lane, mark: string): number {
  if (mark === "X" || mark === "x") {
    // As a third ball it is the candlepin mark for ten in three.
    if (lane.ballsAtRack !== 1) return lane.standing;
    if (lane.filling) return lane.rack;
    throw fault(lane, "INVALID_NOTATION", "X cannot be a second ball: write / for a spare");
  }
  if (mark === "/") {
    if (lane.ballsAtRack === 1) return lane.standing;
    throw fault(lane, "INVALID_NOTATION", "/ can only be the second ball at a rack");
  }
  if (mark === "-" || "–—−GgFf".includes(mark)) return 0;
  throw fault(lane, "INVALID_NOTATION", `${show(mark)} is no mark: use 0 to 9, X, /, - or F`);
}

/** Plays a line of notation on a lane, and adds each ball to `balls` if that is given. */
export function playMarks(lane: Lane, text: string, balls?: Ball[]): void {
  let gap = NOTHING;
  let started = false;
  let gapInFrames: number | undefined;
  let framesApart: boolean | undefined;
  let isCountList: boolean | undefined;

  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    const separator = separatorOf(mark);
    if (separator !== NOTHING) {
      if (separator > gap) gap = separator;
      continue;
    }
    checkNotOver(lane);

    // A line keeps to one way of spacing, so a lost ball or frame cannot shift those after it.
    if (started && lane.ball === 1) {
      framesApart ??= gap > NOTHING;
      if (framesApart !== gap > NOTHING) {
        const reason = "the frames run together: separate all of them or none";
        throw fault(lane, "INVALID_NOTATION", reason);
      }
    } else if (started && !lane.filling) {
      const oneBall = isWeighted(lane) ? /^1?.\*?$/ : /^(10|S?.|\(.\))$/i;
      gapInFrames ??= gap > NOTHING && everyItem(text, oneBall) ? gap : NOTHING;
      if (gap !== gapInFrames) {
        const message = `Frame ${lane.frame} has a ball missing or out of place: write - for a miss`;
        throw new BowlingError("INVALID_NOTATION", message);
      }
    }
    started = true;
    gap = NOTHING;

    let count = digitAt(text, at);
    let split = false;
    if (count === 1 && digitAt(text, at + 1) >= 0) {
      // Weighted pins cannot make a count of 1, so there it can only open a longer number.
      if (isWeighted(lane) || (isCountList ??= everyItem(text, /^(10|\d|F)$/i))) {
        count = 10 + digitAt(text, ++at);
      } else if (text[at + 1] === "0" && lane.standing === 10) {
        const reason = "10 could be a strike or a one and a miss: write X or 1-";
        throw fault(lane, "INVALID_NOTATION", reason);
      }
    } else if (count < 0) {
      const bracketed = mark === "(" && text[at + 2] === ")";
      split = bracketed || mark === "S" || mark === "s" || (mark >= "①" && mark <= "⑩");
      if (!split) count = countOf(lane, mark);
      else {
        count = mark >= "①" ? text.charCodeAt(at) - BEFORE_CIRCLED_ONE : digitAt(text, ++at);
        if (bracketed) at++;
        checkSplit(lane, count);
      }
    }
    const starred = lane.rules.foulPenalty > 0 && text[at + 1] === "*";
    if (starred) at++;
    const foul = starred || mark === "F" || mark === "f";

    bowl(lane, count, foul);
    if (!foul) balls?.push(split ? { pins: count, split } : count);
    else balls?.push(count > 0 ? { pins: count, foul } : "F");
  }
}

/** The digit at a place in a text, or -1. */
function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - 48 : -1;
  return digit >= 0 && digit <= 9 ? digit : -1;
}
