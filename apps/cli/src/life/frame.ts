import type { Universe } from "@parlour/life";
import { colour } from "../terminal/colour.ts";
import { windowOf, type Camera } from "./camera.ts";
import type { Size } from "./options.ts";

// The engine draws each state's index in these tables as its red.
const STATE_CODES = {
  dead: [0, 0, 0],
  newborn: [1, 0, 0],
  older: [2, 0, 0],
  dying: [3, 0, 0],
  outside: [4, 0, 0],
} as const;
const GLYPHS = ["  ", "()", "##", "::", "··"];
/** Of the terminal's 256 colours. Dead cells keep its own background. */
const COLOURS = [undefined, 83, 27, 130, 240];
const RESET = "\x1b[0m";

/** How many cells fit: in colour two to a character, and without it one to two characters. */
export function screenFor(columns: number, rows: number): Size {
  const [width, height] = colour.isColorSupported ? [columns, rows * 2] : [columns >> 1, rows];
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

export function legend(): string {
  const sample = (state: number) =>
    colour.isColorSupported ? halfBlocks([state], [state]) : glyphs([state]);
  return `${sample(1)} newborn  ${sample(2)} older`;
}

/** The lines of text that show what a camera sees. */
export function drawFrame(universe: Universe, camera: Camera, screen: Size): string[] {
  const { width, height } = screen;
  const { x, y } = windowOf(camera, screen);
  const data = new Uint8Array(width * height * 4);
  const scale = 1 / Number(camera.zoom);
  universe.draw({ data, width, height }, { x, y, scale, colors: STATE_CODES });
  const row = (index: number) =>
    Array.from({ length: width }, (_, column) => data[(index * width + column) * 4] ?? 0);
  return colour.isColorSupported
    ? Array.from({ length: Math.ceil(height / 2) }, (_, line) =>
        halfBlocks(row(2 * line), row(2 * line + 1)),
      )
    : Array.from({ length: height }, (_, line) => glyphs(row(line)).trimEnd());
}

function glyphs(states: readonly number[]): string {
  return states.map((state) => GLYPHS[state]).join("");
}

function halfBlocks(upper: readonly number[], lower: readonly number[]): string {
  let line = "";
  let current = RESET;
  upper.forEach((state, column) => {
    const [top, bottom] = [COLOURS[state], COLOURS[lower[column] ?? 0]];
    const ink = top ?? bottom;
    const paper = top && bottom ? `;48;5;${bottom}` : "";
    const style = ink ? `\x1b[0;38;5;${ink}${paper}m` : RESET;
    if (style !== current) line += current = style;
    line += top ? "▀" : bottom ? "▄" : " ";
  });
  return line + RESET;
}
