// Some sheets give a row to each frame or ball. The rows of one game need not be neighbours, as
// bowlers take turns, so they are gathered by whose game they are.
import type { Ball } from "../ball.ts";
import { createLane, FRAMES } from "../lane.ts";
import type { VariantName } from "../variants.ts";
import { playCell, readFrames } from "./frames.ts";
import type { Part, Reading } from "./reading.ts";
import { attempt, checkTotal, finish, isFailed, type Scored } from "./result.ts";
import { readBothWays } from "./rolls.ts";

/** A larger number beside a game's last row is the game's total, and not the frame's. */
const MOST_IN_A_FRAME = 45;

interface Run {
  readonly first: Reading;
  readonly parts: Part[];
  lastLine: number;
}

/** Puts each game on the first of its rows, and leaves the others out. */
export function joinParts(readings: readonly Reading[], variant: VariantName): Reading[] {
  const open = new Map<string, Run>();
  const runs: Run[] = [];
  const joined = readings.filter((reading) => {
    const { part, bowler, date, line } = reading;
    if (!part) return true;
    const key = JSON.stringify([bowler?.toLowerCase(), date, part.game]);
    let run = open.get(key);
    if (!run || startsAgain(run.parts.at(-1), part)) {
      runs.push((run = { first: reading, parts: [], lastLine: line }));
      open.set(key, run);
    }
    run.parts.push(part);
    run.lastLine = line;
    return run.first === reading;
  });
  for (const { first, parts, lastLine } of runs) {
    const games = attempt(() =>
      first.part?.frame === undefined ? readBalls(parts, variant) : [readFramed(parts, variant)],
    );
    const span = lastLine > first.line ? `Lines ${first.line} to ${lastLine}: ` : "";
    const results = isFailed(games) ? [{ problem: span + games.problem }] : games;
    first.results = results;
    const [only, another] = results;
    if (only && !another && first.part?.frame === undefined) {
      const cells = parts.flatMap((part) => part.cells);
      first.rolls = { ...readBothWays(only, cells, "", variant), doubtful: true };
    }
  }
  return joined;
}

function startsAgain(last: Part | undefined, { frame = 0, ball = 0 }: Part): boolean {
  const { frame: lastFrame = 0, ball: lastBall = 0 } = last ?? {};
  return frame < lastFrame || (frame === lastFrame && ball < lastBall);
}

function readFramed(parts: readonly Part[], variant: VariantName): Scored {
  const count = Math.max(FRAMES, parts.at(-1)?.frame ?? 0);
  const frames = Array.from({ length: count }, (): string[] => []);
  for (const { frame = 0, cells } of parts) frames[frame - 1]?.push(...cells);
  // A row for each ball leaves a strike's frame one cell, which would pass for a frame's marks.
  if (parts.length > count || parts[0]?.ball !== undefined) frames[0]?.push("");
  const scored = readFrames(frames, variant);
  const total = parts.at(-1)?.total ?? "";
  return Number(total) > MOST_IN_A_FRAME ? checkTotal(scored, total, variant) : scored;
}

/** With no frame numbers, a lost ball shifts all the rest: they make whole games, or none. */
function readBalls(parts: readonly Part[], variant: VariantName): Scored[] {
  const games: Scored[] = [];
  let lane = createLane(variant);
  let balls: Ball[] = [];
  for (const cell of parts.flatMap(({ cells }) => cells)) {
    if (lane.frame > FRAMES) {
      games.push(finish(lane, { variant, balls }));
      lane = createLane(variant);
      balls = [];
    }
    playCell(lane, cell, balls, true);
  }
  return [...games, finish(lane, { variant, balls })];
}
