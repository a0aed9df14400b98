import { correct, roll, undo } from "@parlour/bowling";
import type { BallOrMark, Match } from "@parlour/bowling";
import { InputError } from "../terminal/failure.ts";

export const HELP = `A ball: its count, X, /, - or F; S8 for a split; or "left 7 10".
Also: undo; "fix 3 7 2" or "fix Bob 3 X" to enter frame 3 again; quit.`;

function ballOf(answer: string): BallOrMark {
  const pins = /^(?:left|l)\b(.*)$/i.exec(answer)?.[1];
  if (pins === undefined) return answer;
  if (!/^[\d\s,-]+$/.test(pins)) throw new InputError('Name the pins standing, as in "left 7 10"');
  return { standing: (pins.match(/\d+/g) ?? []).map(Number) };
}

/** `fix [name] FRAME BALL…` enters a whole frame again. */
function fix(match: Match, side: number, request: string): Match {
  const named = match.sides
    .map(({ name }, index) => ({ name, index }))
    .filter(({ name }) => request.toLowerCase().startsWith(`${name.toLowerCase()} `))
    .sort((a, b) => b.name.length - a.name.length)[0];
  const [frame = "", ...marks] = request.slice(named?.name.length).trim().split(/\s+/);
  const place = { side: named?.index ?? side, frame: Number(frame), ball: 1 };
  if (!/^\d+$/.test(frame) || marks.length === 0) {
    throw new InputError('Give the frame and then each of its balls, as in "fix 3 7 2"');
  }
  return correct(match, place, marks);
}

/** The match after `undo` or `fix`, or `undefined` for any other answer. */
export function amend(match: Match, side: number, answer: string): Match | undefined {
  if (/^fix\b/i.test(answer)) return fix(match, side, answer.slice("fix".length).trim());
  if (!/^u(ndo)?$/i.test(answer)) return undefined;
  const before = undo(match);
  if (before === match) throw new InputError("There is no ball to take back");
  return before;
}

/** The match after an answer at the prompt for a side's ball. */
export function answerBall(match: Match, side: number, answer: string): Match {
  if (/^(help|\?|)$/i.test(answer)) throw new InputError(HELP);
  return amend(match, side, answer) ?? roll(match, ballOf(answer));
}
