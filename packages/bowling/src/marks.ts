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
const FULL_STOP = 46;
const SLASH = 47;
const ZERO = 48;
const NINE = 57;
const CAPITAL_X = 88;
const BEFORE_CIRCLED_ONE = 0x245f;

/** Whether every item between separators has this form. */
function everyItem(text: string, form: RegExp): boolean {
  return text.split(/[\s,;|]+/).every((item) => item === "" || form.test(item));
}

/** Whether each ball of a line stands apart from the next. */
function ballsStandApart(lane: Lane, text: string): boolean {
  const ball = opensWithOne(lane) ? /^(1?.|\[\d+\])\*?$/ : /^(10|S?.|\(.\)|\[\d+\])\*?$/i;
  return everyItem(text, ball);
}

/** Whether no pin is worth 1, so that a 1 can only open a count from 10 to 19. */
function opensWithOne(lane: Lane): boolean {
  return lane.weighted && !lane.rules.pinValues.includes(1);
}

/** A count as a line has it: in square brackets if its digits would be read as two balls. */
export function writeCount(lane: Lane, count: number): string {
  return count < (opensWithOne(lane) ? 20 : 10) ? String(count || "-") : `[${count}]`;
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

/** A ball as it is written, with the number of characters that it takes. */
interface Mark {
  readonly count: number;
  readonly length: number;
  readonly split?: boolean;
  readonly foul?: boolean;
}

/** Reads any mark but a digit, `X`, `/` and `-`. */
function readRareMark(lane: Lane, text: string, at: number): Mark {
  const mark = text.charAt(at).toUpperCase();
  const { letters = {} } = lane.rules;
  // The variant's letters come first, since five-pin's S is a whole ball.
  const lettered = letters[mark];
  if (lettered !== undefined) {
    if (lane.ballsAtRack === 0) return { count: lettered, length: 1 };
    throw fault(lane, "INVALID_NOTATION", `${mark} can only be the first ball at a rack`);
  }
  if (mark === "X") return { count: strikeCount(lane), length: 1 };
  if (mark === "F") return { count: 0, length: 1, foul: true };
  if (/^[–—−G]$/.test(mark)) return { count: 0, length: 1 };
  if (mark === "S") return { count: digitAt(text, at + 1), length: 2, split: true };
  if (mark === "(" && text[at + 2] === ")") {
    return { count: digitAt(text, at + 1), length: 3, split: true };
  }
  if (/[①-⑩]/.test(mark)) {
    return { count: mark.charCodeAt(0) - BEFORE_CIRCLED_ONE, length: 1, split: true };
  }
  const [bracketed, digits] = /^\[(\d{1,3})\]/.exec(text.slice(at)) ?? [];
  if (bracketed) return { count: Number(digits), length: bracketed.length };
  const known = ["0 to 9", ...Object.keys(letters), "X, /, - or F"].join(", ");
  throw fault(lane, "INVALID_NOTATION", `${show(text.charAt(at))} is no mark: use ${known}`);
}

/** Plays a line of notation on a lane, and adds each ball to `balls` if that is given. */
export function playMarks(lane: Lane, text: string, balls?: Ball[]): void {
  const foulsTakePins = lane.rules.foulPenalty > 0;
  let gap = NOTHING;
  let started = false;
  let gapInFrames = -1;
  let framesApart: boolean | undefined;
  let isCountList: boolean | undefined;

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isEveryday = code >= DASH && code <= NINE ? code !== FULL_STOP : code === CAPITAL_X;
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
      if (gap > NOTHING && !ballsStandApart(lane, text)) throw ballMissing(lane);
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
      const mark = readRareMark(lane, text, at);
      ({ count, split = false, foul = false } = mark);
      at += mark.length - 1;
      if (split) checkSplit(lane, count);
    } else if (count === 1) {
      const next = digitAt(text, at + 1);
      const isTen = next === 0 && (isCountList ??= everyItem(text, /^(10|\d|F)$/i));
      if (isTen || (next >= 0 && opensWithOne(lane))) {
        count = 10 + next;
        at++;
      } else if (next === 0 && lane.standing >= 10) {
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
    else balls?.push(count > 0 ? { pins: count, ...(split && { split }), foul } : "F");
  }
}
