import type { Board } from "@parlour/life";
import { useEffect, useRef } from "react";
import { CELL_COLOURS } from "../life/board/colours.ts";
import { FIELD_SIDE, plant, type Plot } from "./rules/colony.ts";

/** The middle of the field, in cells. Gliders leave it, and still count. */
const VIEW_SIDE = 72;
const SCALE = 6;
const PIXELS = VIEW_SIDE * SCALE;

/** A plot's colony at one generation. */
export function ColonyView({ plot, generation }: { plot: Plot; generation: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grown = useRef<{ plot: Plot; board: Board }>(undefined);

  useEffect(() => {
    if (grown.current?.plot !== plot || grown.current.board.generation > generation) {
      grown.current = { plot, board: plant(plot) };
    }
    const { board } = grown.current;
    board.step(generation - board.generation);
    const image = new ImageData(PIXELS, PIXELS);
    const corner = (FIELD_SIDE - VIEW_SIDE) / 2;
    board.draw(image, { x: corner, y: corner, scale: SCALE, colors: CELL_COLOURS });
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [plot, generation]);

  return <canvas ref={canvas} width={PIXELS} height={PIXELS} aria-hidden />;
}
