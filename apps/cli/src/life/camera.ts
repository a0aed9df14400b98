import type { Bounds } from "@parlour/life";
import type { Size } from "./options.ts";

/** The cell in the middle of the screen, and how many cells across each dot of it stands for. */
export interface Camera {
  readonly x: bigint;
  readonly y: bigint;
  readonly zoom: bigint;
}

/** The cells that a camera shows on a screen of so many dots. */
export function windowOf({ x, y, zoom }: Camera, screen: Size): Bounds {
  const [width, height] = [BigInt(screen.width) * zoom, BigInt(screen.height) * zoom];
  return { x: x - width / 2n, y: y - height / 2n, width, height };
}

export function shows(camera: Camera, screen: Size, area: Bounds): boolean {
  const seen = windowOf(camera, screen);
  return (
    area.x >= seen.x &&
    area.y >= seen.y &&
    area.x + area.width <= seen.x + seen.width &&
    area.y + area.height <= seen.y + seen.height
  );
}

/** The closest camera that shows all of an area. */
export function fitted(area: Bounds, screen: Size): Camera {
  let camera = { x: area.x + area.width / 2n, y: area.y + area.height / 2n, zoom: 1n };
  while (!shows(camera, screen, area)) camera = { ...camera, zoom: camera.zoom * 2n };
  return camera;
}
