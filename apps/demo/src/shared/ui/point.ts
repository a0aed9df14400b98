export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

/** The point that lies this share of the way along. */
export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
