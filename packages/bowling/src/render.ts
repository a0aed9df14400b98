import type { Game } from "./game.ts";
import { FRAMES } from "./lane.ts";
import { isMatch, replayMatch, type Match } from "./match.ts";
import { scorecard, type Frame } from "./scorecard.ts";

const FRAME_WIDTH = 5;
const TENTH_WIDTH = 7;

/** The score sheet of a game or match as lines of text. A split stands in brackets. */
export function renderScorecard(state: Game | Match): string {
  const names = isMatch(state) ? replayMatch(state).map(({ name }) => printable(name)) : [];
  const games = isMatch(state) ? state.sides.map(({ game }) => game) : [state];
  const cards = games.map((game) => {
    const { frames, total } = scorecard(game);
    return { marks: frames.map(marksOf), totals: frames.map((f) => String(f.total ?? "")), total };
  });
  const widths = Array.from({ length: FRAMES }, (_, index) =>
    Math.max(
      index === FRAMES - 1 ? TENTH_WIDTH : FRAME_WIDTH,
      ...cards.map(({ marks }) => marks[index]?.length ?? 0),
    ),
  );
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width)).join(middle) + right;
  // Names stand to the right, where letters of any width leave the boxes in line.
  const row = (cells: readonly string[], aside = "") =>
    `│${widths.map((width, index) => centre(cells[index] ?? "", width)).join("│")}│ ${aside}`.trimEnd();

  return [
    rule("┌", "┬", "┐"),
    row(widths.map((_, index) => String(index + 1))),
    ...cards.flatMap(({ marks, totals, total }, side) => [
      rule("├", "┼", "┤"),
      row(marks, names[side]),
      row(totals, String(total)),
    ]),
    rule("└", "┴", "┘"),
  ].join("\n");
}

function marksOf({ marks, splits }: Frame): string {
  return marks.map((mark, index) => (splits[index] ? `(${mark})` : mark)).join(" ");
}

function centre(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

/** Shows controls, line breaks and direction overrides as a sign, so a name cannot drive a terminal. */
function printable(name: string): string {
  return name.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}
