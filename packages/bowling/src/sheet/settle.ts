import { show } from "@parlour/kit";
import { FRAMES } from "../lane.ts";
import type { VariantName } from "../variants.ts";
import type { Header } from "./header.ts";
import { NUMBERED } from "./labels.ts";
import type { Line } from "./line.ts";
import { hasMarks, type Reading } from "./reading.ts";
import { isScored, type Failed } from "./result.ts";
import { totalsReader } from "./totals.ts";

const NO_HEADER = "With no header, the numbers are taken for the scores of games";

/** Settles what only the lines together can show: which are titles, names and totals. */
export function settleLines(
  lines: readonly Line[],
  unreadHeader: Header | undefined,
  variant: VariantName,
): Reading[] {
  const ballCount = lines.filter(({ ball }) => ball !== undefined).length;
  const isBallALine = ballCount >= FRAMES && 2 * ballCount > lines.length;
  const isHundreds = ({ totals }: Line) => totals?.some((total) => total >= 100) ?? false;
  const readTotals = totalsReader(
    lines.flatMap(({ totals }) => (totals ? [totals] : [])),
    variant,
  );
  const isInCells = 2 * lines.filter(({ hasCells }) => hasCells).length >= lines.length;
  const hasBallGames = lines.some(hasMarks);
  const isSheetOfTotals = !hasBallGames && lines.some(isHundreds);
  const games = lines.filter(({ isText }) => !isText);
  const namesStandAbove =
    games.length > 1 &&
    lines.every(
      ({ isText, bowler }, at) => isText || (bowler === undefined && lines[at - 1]?.isText),
    );

  const starts = new Set(lines.map(({ start }) => start));

  let started = false;
  let isNoted = false;
  const readings = lines.flatMap((line, at): Reading[] => {
    if (isBallALine && line.ball !== undefined) {
      started = true;
      return [{ ...line, rolls: undefined, part: { cells: [line.ball] } }];
    }
    if (!started && isInCells && line.totals?.length === 1 && !line.hasCells) {
      return [{ line: line.line, results: [], note: "Passed over as a title" }];
    }
    const isTotals =
      isSheetOfTotals || (isHundreds(line) && (started || !hasBallGames || line.hasCells));
    if (line.totals && isTotals) {
      const results = unreadHeader ? [noScoreColumn(unreadHeader)] : readTotals(line.totals);
      const isFirst: boolean = !isNoted && isSheetOfTotals && results.some(isScored);
      isNoted ||= isFirst;
      started = true;
      return [{ ...line, results, note: isFirst ? NO_HEADER : undefined }];
    }
    if (!line.isText) {
      started = true;
      // Without its first strike, a list of balls is often still a legal game.
      if (line.followsGap && starts.has((line.start ?? 0) - 1)) {
        const problem = "Frame 1, ball 1 is missing, by where the other lines start";
        return [{ line: line.line, results: [{ problem }] }];
      }
      return [namesStandAbove ? { ...line, bowler: lines[at - 1]?.bowler } : line];
    }
    // A game that stops after a ball or two is no title, even on the first line.
    const isBegun = line.hasCells
      ? line.ball !== undefined && !NUMBERED.test(line.bowler ?? "")
      : (line.totals?.length ?? 0) > 1;
    if ((!started && !isBegun) || (namesStandAbove && lines[at + 1]?.isText === false)) return [];
    return [line.results.length > 0 ? line : noGame(line)];
  });
  return readings.length > 0
    ? readings
    : lines.map((line) => (line.results.length > 0 ? line : noGame(line)));
}

function noGame({ line, bowler, date }: Line): Reading {
  const problem = `No game here, only ${show(bowler ?? date)}: start a remark with #`;
  return { line, results: [{ problem }] };
}

function noScoreColumn({ cells }: Header): Failed {
  return {
    problem: `No column of ${show(cells.join(", "))} is known to hold scores: call them Score, or Game 1, Game 2 and so on`,
  };
}
