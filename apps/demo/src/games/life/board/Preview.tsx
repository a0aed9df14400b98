import { createBoard, describeRule, type Pattern } from "@parlour/life";
import { useEffect, useRef } from "react";
import { fitted, type Cell } from "./camera.ts";
import { CELL_COLOURS, RING_COLOURS } from "./colours.ts";
import { dotsOf, paintDots, paintRing } from "./paint.ts";
import "./preview.css";

interface PreviewProps {
  /** The cells to show. Their rule names the grid. */
  pattern: Pattern;
  /** Generations to run before it is first shown. */
  steps?: number;
  /** A cell that is ringed at generation 0. */
  mark?: Cell | undefined;
  /** Generations a second, or 0 to stand still at the start. */
  speed?: number;
  /** Without one, the picture is decoration. */
  label?: string;
}

/** A small board that only shows. It runs on the page's own thread. */
export function Preview({ pattern, steps = 0, mark, speed = 0, label }: PreviewProps) {
  const ref = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return undefined;
    const board = createBoard({ pattern });
    const { width, height } = board;
    const { x = 0, y = 0 } = describeRule(pattern.rule).grid ?? {};
    const window = { x: BigInt(x), y: BigInt(y), width, height, level: 0 };
    board.step(steps);

    const paint = () => {
      const camera = fitted({ ...window, width: BigInt(width), height: BigInt(height) }, canvas);
      const data = new Uint8ClampedArray(width * height * 4);
      board.draw({ data, width, height }, { colors: CELL_COLOURS });
      paintDots(context, camera, dotsOf(window, data));
      if (mark && board.generation === 0) paintRing(context, camera, mark, RING_COLOURS.mark);
    };
    // Whole pixels a cell keep the cells even; CSS then scales the canvas as a whole.
    const observer = new ResizeObserver(() => {
      const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / width));
      [canvas.width, canvas.height] = [width * scale, height * scale];
      paint();
    });
    observer.observe(canvas);
    const advance = () => {
      board.step();
      paint();
    };
    const timer = speed > 0 ? setInterval(advance, 1000 / speed) : undefined;
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [pattern, steps, mark, speed]);

  return (
    <canvas
      ref={ref}
      className="life-preview"
      role={label && "img"}
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
