import type { Draft } from "./draft.ts";
import type { Line } from "./source.ts";

/** Reads a row drawn with a character for each cell, as plaintext and Life 1.05 have them. */
export function readPictureRow(draft: Draft, { text, at }: Line, x: number, y: number): void {
  for (let column = 0; column < text.length; column++) {
    const character = text[column];
    if (character === ".") continue;
    if (character !== "O" && character !== "*" && character !== "o") {
      throw draft.source.unexpected(at + column, "a dead cell (.) or a live one (O or *)");
    }
    draft.paint(x + column, y, 1, 1, at + column);
  }
}
