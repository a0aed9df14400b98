import type { Bounds } from "@parlour/life";
import type { Point } from "../../../shared/ui/point.ts";

/**
 * What lies at the middle of the canvas. A spaceship can fly past what a number holds exactly, so
 * a place is a whole cell and a fraction of one. A `Point` is in pixels from that middle.
 */
export interface Camera {
  readonly x: bigint;
  readonly y: bigint;
  readonly fractionX: number;
  readonly fractionY: number;
  /** Pixels across a cell. */
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Cell = readonly [x: bigint, y: bigint];

/** A rectangle of dots for the engine to draw. Each dot is 2^level cells across. */
export interface Window extends Size {
  readonly x: bigint;
  readonly y: bigint;
  readonly level: number;
}

const MAX_SCALE = 160;
const MIN_SCALE = 2 ** -900;
/** From this size on, cells are drawn apart and are fitted to whole pixels. */
export const TILED_SCALE = 5;

export function panned(camera: Camera, by: Point): Camera {
  const across = camera.fractionX + by.x / camera.scale;
  const down = camera.fractionY + by.y / camera.scale;
  return {
    x: camera.x + BigInt(Math.floor(across)),
    y: camera.y + BigInt(Math.floor(down)),
    fractionX: across - Math.floor(across),
    fractionY: down - Math.floor(down),
    scale: camera.scale,
  };
}

/** Zooms while the cell under `point` stays where it is. */
export function zoomed(camera: Camera, factor: number, point: Point): Camera {
  const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, camera.scale * factor));
  return panned({ ...panned(camera, point), scale }, { x: -point.x, y: -point.y });
}

export function cellAt(camera: Camera, point: Point): Cell {
  const { x, y } = panned(camera, point);
  return [x, y];
}

/** Where a cell's top left corner is. */
export function pointOf(camera: Camera, [x, y]: Cell): Point {
  return {
    x: (Number(x - camera.x) - camera.fractionX) * camera.scale,
    y: (Number(y - camera.y) - camera.fractionY) * camera.scale,
  };
}

/** Centres an area, which takes up to `share` of the canvas at no more than `largest` scale. */
export function fitted(area: Bounds, canvas: Size, share = 1, largest = MAX_SCALE): Camera {
  const room = Math.min(canvas.width / Number(area.width), canvas.height / Number(area.height));
  const scale = Math.max(MIN_SCALE, Math.min(largest, room * share));
  return {
    x: area.x + area.width / 2n,
    y: area.y + area.height / 2n,
    fractionX: Number(area.width % 2n) / 2,
    fractionY: Number(area.height % 2n) / 2,
    scale: scale < TILED_SCALE ? scale : Math.floor(scale),
  };
}

export function shows(camera: Camera, canvas: Size, area: Bounds): boolean {
  const corners: Cell[] = [
    [area.x, area.y],
    [area.x + area.width, area.y + area.height],
  ];
  return corners
    .map((corner) => pointOf(camera, corner))
    .every(({ x, y }) => Math.abs(x) <= canvas.width / 2 && Math.abs(y) <= canvas.height / 2);
}

/** Goes part of the way to `target`, and all of it once the rest would not be seen. */
export function eased(camera: Camera, target: Camera, part: number): Camera {
  const corner = pointOf(camera, [target.x, target.y]);
  const x = corner.x + target.fractionX * camera.scale;
  const y = corner.y + target.fractionY * camera.scale;
  const [distance, ratio] = [Math.hypot(x, y), target.scale / camera.scale];
  const isThere = distance < 1 && Math.abs(ratio - 1) < 0.005;
  if (isThere || !(distance < 1e5)) return target;
  return { ...panned(camera, { x: x * part, y: y * part }), scale: camera.scale * ratio ** part };
}

/**
 * The dots that cover the canvas: one a cell, or when cells are smaller than `dotPixels`, one for
 * each block of them. Blocks keep their places as the camera moves, so nothing shimmers.
 */
export function windowOf(camera: Camera, canvas: Size, dotPixels: number): Window {
  const level = Math.max(0, Math.round(Math.log2(dotPixels / camera.scale)));
  const shift = BigInt(level);
  const [left, top] = cellAt(camera, { x: -canvas.width / 2, y: -canvas.height / 2 });
  const dots = (pixels: number) => Math.ceil(pixels / (camera.scale * 2 ** level)) + 1;
  return {
    x: (left >> shift) << shift,
    y: (top >> shift) << shift,
    width: dots(canvas.width),
    height: dots(canvas.height),
    level,
  };
}
