import { useEffect, useRef, type KeyboardEvent } from "react";
import { announce, ARROW_KEYS } from "../../../shared/ui/index.ts";
import type { Cell } from "../board/camera.ts";
import { listenForGestures, type Tool } from "../board/gestures.ts";
import type { LiveGame } from "./live-game.ts";

interface BoardProps {
  live: LiveGame;
  tool: Tool;
  /** The id of the text that explains the keys. */
  describedBy: string;
}

const PAN_POINTS = 80;

/** The canvas, with a pointer's gestures and a cursor for the keyboard. */
export function Board({ live, tool, describedBy }: BoardProps) {
  const { viewport } = live;
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursor = useRef<Cell>(undefined);

  useEffect(() => (canvas.current ? viewport.attach(canvas.current) : undefined), [viewport]);

  useEffect(() => {
    if (!canvas.current) return undefined;
    const stop = new AbortController();
    const stroke = (cells: readonly Cell[], alive: boolean) =>
      void live.session?.stroke(cells, alive);
    const endStroke = () => void live.session?.endStroke();
    listenForGestures(canvas.current, viewport, { tool, stroke, endStroke }, stop.signal);
    return () => stop.abort();
  }, [live, viewport, tool]);

  function showCursor(across = 0, down = 0): Cell {
    const inView = cursor.current && viewport.shows(cursor.current) ? cursor.current : undefined;
    const [x, y] = inView ?? viewport.cellAt({ x: 0, y: 0 });
    const cell: Cell = [x + BigInt(across), y + BigInt(down)];
    if (!viewport.shows(cell)) {
      viewport.pan({ x: across * viewport.scale, y: down * viewport.scale });
    }
    viewport.ring("cursor", (cursor.current = cell));
    return cell;
  }

  async function sayCell(cell: Cell) {
    const isAlive = await live.session?.isAlive(cell);
    announce(`${cell.join(", ")}: ${isAlive ? "alive" : "empty"}`);
  }

  function drawAtCursor(alive: boolean) {
    const cell = showCursor();
    viewport.hold();
    void live.session?.stroke([cell], alive);
    void live.session?.endStroke();
    void sayCell(cell);
  }

  function press(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROW_KEYS[event.key];
    const pan = PAN_POINTS * viewport.ratio;
    if (arrow && (event.shiftKey || tool === "move")) {
      viewport.pan({ x: arrow[0] * pan, y: arrow[1] * pan });
    } else if (arrow) void sayCell(showCursor(...arrow));
    else if (event.key === "Enter") drawAtCursor(tool !== "erase");
    else if (event.key === "Delete" || event.key === "Backspace") drawAtCursor(false);
    else if (event.key === " ") live.togglePlay();
    else return;
    event.preventDefault();
  }

  return (
    <canvas
      ref={canvas}
      className="life-canvas"
      data-tool={tool}
      tabIndex={0}
      role="application"
      aria-label="Board"
      aria-describedby={describedBy}
      onKeyDown={press}
      onFocus={({ target }) => target.matches(":focus-visible") && showCursor()}
      onBlur={() => viewport.ring("cursor", undefined)}
      onPointerDown={() => viewport.ring("cursor", undefined)}
    />
  );
}
