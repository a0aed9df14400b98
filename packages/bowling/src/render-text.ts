import { FRAMES } from "./lane.ts";
import type { Frame, NamedScorecard } from "./scorecard.ts";

const FRAME_WIDTH = 5;
const TENTH_WIDTH = 7;

export function renderText(cards: readonly NamedScorecard[]): string {
  const widths = Array.from({ length: FRAMES }, (_, index) =>
    Math.max(
      index === FRAMES - 1 ? TENTH_WIDTH : FRAME_WIDTH,
      ...cards.map(({ frames }) => frames.map(marksOf)[index]?.length ?? 0),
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
    ...cards.flatMap(({ name, frames, total }) => [
      rule("├", "┼", "┤"),
      row(frames.map(marksOf), name),
      row(
        frames.map((frame) => String(frame.total ?? "")),
        String(total),
      ),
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
