import { createBoard, type Board } from "@parlour/life";
import { Pause, Play } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, useReducedMotion, useWidth } from "../../shared/ui/index.ts";

const CELL_PIXELS = 22;
const STEP_MS = 280;
/** A soup's first generations are noise; shapes show after these. */
const OPENING_GENERATIONS = 12;
/** By now a board this small has mostly gone still. */
const LAST_GENERATION = 400;
const COLOURS = { newborn: "#6fcf97a0", older: "#5b93e080" };

function seed(board: Board) {
  board.randomize({ density: "normal" });
  board.step(OPENING_GENERATIONS);
}

function paint(canvas: HTMLCanvasElement, board: Board) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const size = canvas.width / board.width;
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const state = board.state(x, y);
      if (state !== "newborn" && state !== "older") continue;
      context.fillStyle = COLOURS[state];
      context.beginPath();
      context.arc((x + 0.5) * size, (y + 0.5) * size, size * 0.36, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** Life, played with counters on the felt behind the home page's cards. */
export function LiveBoard() {
  const [measure, width] = useWidth();
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useRef<Board>(null);
  const prefersStill = useReducedMotion();
  const [choseToRun, setChoseToRun] = useState<boolean>();
  const isRunning = choseToRun ?? !prefersStill;

  useEffect(() => {
    const element = canvas.current;
    if (!element || width === 0) return;
    element.width = width * devicePixelRatio;
    element.height = element.clientHeight * devicePixelRatio;
    board.current = createBoard({
      width: Math.ceil(width / CELL_PIXELS),
      height: Math.ceil(element.clientHeight / CELL_PIXELS) + 1,
    });
    seed(board.current);
    paint(element, board.current);
  }, [width]);

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      if (!board.current || !canvas.current || document.hidden) return;
      if (board.current.generation < LAST_GENERATION) board.current.step();
      else seed(board.current);
      paint(canvas.current, board.current);
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  return (
    <>
      <div ref={measure} className="home-board">
        <canvas ref={canvas} aria-hidden />
      </div>
      <Button
        className="home-pause"
        icon={isRunning ? Pause : Play}
        iconOnly
        onClick={() => setChoseToRun(!isRunning)}
      >
        {isRunning ? "Pause the Life board" : "Run the Life board"}
      </Button>
    </>
  );
}
