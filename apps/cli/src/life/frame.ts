import { describeRule, type Color, type Universe } from "@parlour/life";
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
/** A rule with its own colours has each state's index as its green. Dead cells stay as they are. */
const OWN_CODES = Array.from({ length: 256 }, (_, state): Color => [0, state, 0]);
const RESET = "\x1b[0m";

/** How many cells fit: in colour two to a character, and without it one to two characters. */
export function screenFor(columns: number, rows: number): Size {
  const [width, height] = colour.isColorSupported ? [columns, rows * 2] : [columns >> 1, rows];
  return { width: Math.max(1, width), height: Math.max(1, height) };
}

export function legend(universe: Universe): string {
  const { colors } = describeRule(universe);
  const sample = (index: number) =>
    colour.isColorSupported ? halfBlocks([index], [index], coloursOf(colors)) : glyphs([index]);
  if (!colors) return `${sample(1)} newborn  ${sample(2)} older`;
  const shown = colors.slice(1, 6).map((_, at) => `${sample(GLYPHS.length + at)} state ${at + 1}`);
  return shown.join("  ") + (colors.length > 6 ? " …" : "");
}

/** The terminal's colours, then the nearest in its cube to each of a rule's own but the dead's. */
function coloursOf(own: readonly Color[] = []): (number | undefined)[] {
  const level = (channel: number) => Math.round(Math.max(0, channel - 55) / 40);
  return [
    ...COLOURS,
    ...own.slice(1).map(([r, g, b]) => 16 + 36 * level(r) + 6 * level(g) + level(b)),
  ];
}

/** The lines of text that show what a camera sees. */
export function drawFrame(universe: Universe, camera: Camera, screen: Size): string[] {
  const { width, height } = screen;
  const { x, y } = windowOf(camera, screen);
  const data = new Uint8Array(width * height * 4);
  const scale = 1 / Number(camera.zoom);
  universe.draw(
    { data, width, height },
    { x, y, scale, colors: { ...STATE_CODES, states: OWN_CODES } },
  );
  const indexAt = (at: number, state = data[at + 1]) =>
    state ? GLYPHS.length - 1 + state : (data[at] ?? 0);
  const row = (index: number) =>
    Array.from({ length: width }, (_, column) => indexAt((index * width + column) * 4));
  const colours = coloursOf(describeRule(universe).colors);
  return colour.isColorSupported
    ? Array.from({ length: Math.ceil(height / 2) }, (_, line) =>
        halfBlocks(row(2 * line), row(2 * line + 1), colours),
      )
    : Array.from({ length: height }, (_, line) => glyphs(row(line)).trimEnd());
}

/** A rule's own states are shown by their numbers, in hexadecimal. */
function glyphs(states: readonly number[]): string {
  return states
    .map((state) => GLYPHS[state] ?? (state - GLYPHS.length + 1).toString(16).padStart(2))
    .join("");
}

function halfBlocks(
  upper: readonly number[],
  lower: readonly number[],
  colours: readonly (number | undefined)[],
): string {
  let line = "";
  let current = RESET;
  upper.forEach((state, column) => {
    const [top, bottom] = [colours[state], colours[lower[column] ?? 0]];
    const ink = top ?? bottom;
    const paper = top && bottom ? `;48;5;${bottom}` : "";
    const style = ink ? `\x1b[0;38;5;${ink}${paper}m` : RESET;
    if (style !== current) line += current = style;
    line += top ? "▀" : bottom ? "▄" : " ";
  });
  return line + RESET;
}
