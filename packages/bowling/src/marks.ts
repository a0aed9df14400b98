// Reads notation straight onto a lane. The everyday marks are told by their character codes, and
// the line is searched only when a rare case needs to know how the rest of it is written.
import { show } from "@parlour/kit";
import { checkSplit, type Ball } from "./ball.ts";
import { BowlingError } from "./error.ts";
import { bowl, checkNotOver, fault, type Lane } from "./lane.ts";

// What stands between two marks. Where several do, the strongest counts.
const NOTHING = 0;
const SPACE = 1;
const COMMA = 2;
const BAR = 3;

const DASH = 45;
const SLASH = 47;
const ZERO = 48;
const NINE = 57;
const CAPITAL_X = 88;
const BEFORE_CIRCLED_ONE = 0x245f;

/** Whether every item between separators has this form. */
function everyItem(text: string, form: RegExp): boolean {
  return text.split(/[\s,;|]+/).every((item) => item === "" || form.test(item));
}

function separatorOf(code: number): number {
  if (code === 32) return SPACE;
  if (code === 44 || code === 59) return COMMA;
  if (code === 124) return BAR;
  return /\s/.test(String.fromCharCode(code)) ? SPACE : NOTHING;
}

/** The digit at a place in a text, or -1. */
function digitAt(text: string, at: number): number {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  return code >= ZERO && code <= NINE ? code - ZERO : -1;
}

function strikeCount(lane: Lane): number {
  // As a third ball it is the candlepin mark for ten in three.
  if (lane.ballsAtRack !== 1) return lane.standing;
  if (lane.filling) return lane.rack;
  throw fault(lane, "INVALID_NOTATION", "X cannot be a second ball: write / for a spare");
}

function spareCount(lane: Lane): number {
  if (lane.ballsAtRack === 1) return lane.standing;
  throw fault(lane, "INVALID_NOTATION", "/ can only be the second ball at a rack");
}

function ballMissing(lane: Lane): BowlingError {
  const message = `Frame ${lane.frame} has a ball missing or out of place: write - for a miss`;
  return new BowlingError("INVALID_NOTATION", message);
}

/** Plays a line of notation on a lane, and adds each ball to `balls` if that is given. */
export function playMarks(lane: Lane, text: string, balls?: Ball[]): void {
  const { weighted } = lane;
  const foulsTakePins = lane.rules.foulPenalty > 0;
  let gap = NOTHING;
  let started = false;
  let gapInFrames = -1;
  let framesApart: boolean | undefined;
  let isCountList: boolean | undefined;

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isEveryday = code >= DASH && code <= NINE ? code !== 46 : code === CAPITAL_X;
    const separator = isEveryday ? NOTHING : separatorOf(code);
    if (separator !== NOTHING) {
      if (separator > gap) gap = separator;
      continue;
    }
    checkNotOver(lane);

    // A line keeps to one way of spacing, so a lost ball or frame cannot shift those after it.
    if (started && lane.ball === 1) {
      framesApart ??= gap > NOTHING;
      if (framesApart !== gap > NOTHING) {
        throw fault(
          lane,
          "INVALID_NOTATION",
          "the frames run together: separate all of them or none",
        );
      }
    } else if (started && gap !== gapInFrames && !lane.filling) {
      if (gapInFrames >= 0) throw ballMissing(lane);
      if (gap > NOTHING && !everyItem(text, weighted ? /^1?.\*?$/ : /^(10|S?.|\(.\))$/i))
        throw ballMissing(lane);
      gapInFrames = gap;
    }
    started = true;
    gap = NOTHING;

    let count = code - ZERO;
    let split = false;
    let foul = false;
    if (code === CAPITAL_X) count = strikeCount(lane);
    else if (code === SLASH) count = spareCount(lane);
    else if (code === DASH) count = 0;
    else if (!isEveryday) {
      const mark = text.charAt(at);
      const bracketed = mark === "(" && text[at + 2] === ")";
      foul = mark === "F" || mark === "f";
      split = bracketed || /[S①-⑩]/i.test(mark);
      if (split) {
        count = code > BEFORE_CIRCLED_ONE ? code - BEFORE_CIRCLED_ONE : digitAt(text, ++at);
        if (bracketed) at++;
        checkSplit(lane, count);
      } else if (mark === "x") count = strikeCount(lane);
      else if (foul || "–—−Gg".includes(mark)) count = 0;
      else
        throw fault(lane, "INVALID_NOTATION", `${show(mark)} is no mark: use 0 to 9, X, /, - or F`);
    } else if (count === 1) {
      const next = digitAt(text, at + 1);
      // Weighted pins cannot make a count of 1, so there it can only open a longer number.
      if (weighted ? next >= 0 : next === 0 && (isCountList ??= everyItem(text, /^(10|\d|F)$/i))) {
        count = 10 + next;
        at++;
      } else if (next === 0 && lane.standing === 10) {
        throw fault(
          lane,
          "INVALID_NOTATION",
          "10 could be a strike or a one and a miss: write X or 1-",
        );
      }
    }
    if (foulsTakePins && text[at + 1] === "*") {
      foul = true;
      at++;
    }

    bowl(lane, count, foul);
    if (!foul) balls?.push(split ? { pins: count, split } : count);
    else balls?.push(count > 0 ? { pins: count, foul } : "F");
  }
}
