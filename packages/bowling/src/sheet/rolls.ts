// A row of balls with no frames marked is kept in two ways. Most lists go straight on after a
// strike; some give every frame the same number of cells, and put a 0 after it. One row can be a
// legal game both ways, so the choice is made for the sheet as a whole.
import { FRAMES } from "../lane.ts";
import { variants, type VariantName } from "../variants.ts";
import { readFrames } from "./frames.ts";
import { attempt, checkTotal, isScored, type Failed, type Result, type Scored } from "./result.ts";

/** A row's two readings. */
export interface Rolls {
  readonly straight: Scored | Failed;
  /** Absent unless the row is a legal game with its cells taken in frames. */
  readonly padded?: Scored | undefined;
  /** Whether a strike before the tenth frame shows, or could show, which way it is kept. */
  readonly telling: boolean;
  /** Whether the row is in doubt when no other row shows the sheet's way. */
  readonly doubtful?: boolean;
}

export function readBothWays(
  straight: Scored | Failed,
  cells: readonly string[],
  total: string,
  variant: VariantName,
): Rolls {
  const width = variants[variant].ballsPerFrame;
  const frames = Array.from({ length: FRAMES }, (_, frame) =>
    cells.slice(frame * width, frame < FRAMES - 1 ? (frame + 1) * width : undefined),
  );
  const telling = frames.slice(0, -1).some(([first = ""]) => /^(1\d|x)$/i.test(first));
  if (cells.length < FRAMES * width) return { straight, telling };
  const padded = attempt(() => checkTotal(readFrames(frames, variant), total, variant));
  return { straight, padded: isScored(padded) ? padded : undefined, telling };
}

/** Looks at all of a sheet's rows, and gives the way to choose between the readings of each. */
export function chooser(rows: readonly Rolls[]): (row: Rolls) => Result {
  const telling = rows.filter((row) => row.telling);
  const isPadded = telling.some(({ straight, padded }) => padded && !isScored(straight));
  const isStraight = telling.some(({ straight, padded }) => !padded && isScored(straight));
  return ({ straight, padded, doubtful }) => {
    if (!padded) return straight;
    if (isPadded && !isStraight) return padded;
    const inDoubt = isPadded || (doubtful && !isStraight);
    if (!inDoubt || !isScored(straight) || straight.score === padded.score) return straight;
    return {
      problem: `The 0 after a strike could be a ball (${straight.score}) or a filler (${padded.score}): leave fillers blank`,
    };
  };
}
