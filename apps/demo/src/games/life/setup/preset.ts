import {
  createBoard,
  createUniverse,
  describeRule,
  formatPattern,
  parsePattern,
  type Pattern,
} from "@parlour/life";
import { ruleOn } from "../engine/surface.ts";
import type { Scene } from "../stored-game.ts";

/** A known pattern. With a `torus` it starts on a wrapping board, and without on the plane. */
export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly rle: string;
  readonly rule?: string;
  readonly torus?: readonly [width: number, height: number];
  /** The cell that makes the difference, counted from the pattern's top left. */
  readonly added?: readonly [x: number, y: number];
  /** The generation that its picture shows. */
  readonly thumbnailGeneration?: number;
  /** Steps a second. */
  readonly speed: number;
}

function patternOf({ rle, rule = "Life", torus }: Preset): Pattern {
  const grid = torus && ({ width: torus[0], height: torus[1], edges: "wrap" } as const);
  return parsePattern(rle, { rule: ruleOn(describeRule(rule).rule, grid) });
}

export function sceneOf(preset: Preset): Scene {
  const { name, about, added, speed } = preset;
  const pattern = patternOf(preset);
  const { x = 0n, y = 0n } = pattern.bounds ?? {};
  return {
    title: name,
    note: about,
    mark: added && [String(x + BigInt(added[0])), String(y + BigInt(added[1]))],
    start: { text: formatPattern(pattern) },
    speed,
  };
}

/** A preset on a board of 8 by 5 that leaves it a margin, with its added cell's place on that. */
export function thumbnailOf(preset: Preset) {
  const { added, thumbnailGeneration = 0 } = preset;
  const onPlane = createUniverse(patternOf({ ...preset, torus: undefined }));
  onPlane.step(Math.max(0, thumbnailGeneration - 1));
  const { width = 0n, height = 0n } = onPlane.bounds ?? {};
  const unit = Math.ceil(Math.max((Number(width) + 6) / 8, (Number(height) + 6) / 5, 2));
  const board = createBoard({ pattern: onPlane.toPattern(), width: unit * 8, height: unit * 5 });
  const pattern = board.toPattern();
  const { x = 0n, y = 0n } = pattern.bounds ?? {};
  const mark = added && ([x + BigInt(added[0]), y + BigInt(added[1])] as const);
  // The last step is left to the picture, which tells newborn from older by making it.
  return { pattern, mark, steps: Math.min(1, thumbnailGeneration) };
}
