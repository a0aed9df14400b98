import { show } from "@parlour/kit";
import { playBall, type Ball } from "../ball.ts";
import { createLane, fault, FRAMES, type Lane } from "../lane.ts";
import { playMarks } from "../marks.ts";
import type { VariantName } from "../variants.ts";
import { checkNotDate, sheetFault } from "./cells.ts";
import { finish, type Scored } from "./result.ts";

/** What people put in the cell of a ball that was not needed. */
const FILLER = /^([-–—−0]|-1)?$/;

const COUNT = /^1?\d$/;

export function playCell(lane: Lane, cell: string, balls: Ball[], isOneBall: boolean): void {
  if (isOneBall && COUNT.test(cell)) {
    balls.push(playBall(lane, Number(cell)));
    return;
  }
  const { frame, ball } = lane;
  if (cell.length > 4) checkNotDate(cell, `Frame ${frame}`);
  if (!isOneBall && cell === "10" && lane.rack === 10) {
    throw fault(
      lane,
      "INVALID_NOTATION",
      "10 could be a strike or a one and a miss: write X or 1-",
    );
  }
  // Where a frame has two balls, the dash in 8-1 can only stand between them.
  const dashed = lane.rules.ballsPerFrame === 2 && /^(\d+|x(?=-.+-))(-\d+)+$/i.test(cell);
  const before = balls.length;
  playMarks(lane, dashed ? cell.replaceAll("-", " ") : cell.replace(/^foul$/i, "F"), balls);
  if (isOneBall && balls.length !== before + 1) {
    throw sheetFault(`Frame ${frame}, ball ${ball}: ${show(cell)} is not one ball`);
  }
  if (frame < FRAMES && lane.frame * 10 + lane.ball > (frame + 1) * 10 + 1) {
    throw sheetFault(`Frame ${frame}: ${show(cell)} is more than one frame`);
  }
}

/** Reads a game from the cells of each frame: one for the whole frame, or one for each ball. */
export function readFrames(frames: readonly (readonly string[])[], variant: VariantName): Scored {
  const lane = createLane(variant);
  const balls: Ball[] = [];
  const byBall = frames.slice(0, FRAMES - 1).some((cells) => cells.length > 1);
  const hasFillFrames = frames.length > FRAMES;
  let gap: string | undefined;

  for (const [index, cells] of frames.entries()) {
    const frame = Math.min(index + 1, FRAMES);
    const start = balls.length;
    for (const [at, cell] of cells.entries()) {
      const struck = hasFillFrames && balls.length > start && lane.ballsAtRack === 0;
      if (lane.frame > frame || (struck && cells.length === 2)) {
        if (FILLER.test(cell)) continue;
        throw sheetFault(`Frame ${frame} is over, but its next cell has ${show(cell)}`);
      }
      if (cell === "") {
        // A strike is often written in the frame's second box.
        if (at > 0 || !/^x$/i.test(cells[1] ?? "")) gap ??= `Frame ${frame}, ball ${lane.ball}`;
        continue;
      }
      if (gap) throw sheetFault(`${gap} is missing: write 0 or - for a miss`);
      playCell(lane, cell, balls, byBall);
    }
    if (lane.frame === frame && frame < FRAMES) gap ??= `Frame ${frame}, ball ${lane.ball}`;
  }
  return finish(lane, { variant, balls });
}

/** Reads a game from cells that each hold the next ball. Those after its end may hold a filler. */
export function readRolls(cells: readonly string[], variant: VariantName): Scored {
  const lane = createLane(variant);
  const balls: Ball[] = [];
  let gap = false;
  for (const cell of cells) {
    if (lane.frame > FRAMES && FILLER.test(cell)) continue;
    if (cell === "") gap ||= lane.ballsAtRack > 0;
    else if (gap) throw fault(lane, "INVALID_SHEET", "its cell is blank: write 0 or - for a miss");
    else playCell(lane, cell, balls, true);
  }
  return finish(lane, { variant, balls });
}
