import { show } from "@parlour/kit";
import type { Header } from "./header.ts";
import type { Line } from "./line.ts";
import { hasMarks, type Reading } from "./reading.ts";
import { isScored, type Failed } from "./result.ts";

/** Settles what only the lines together can show: which are titles, names and totals. */
export function settleLines(lines: readonly Line[], unreadHeader: Header | undefined): Reading[] {
  const isHundreds = ({ totals }: Line) =>
    totals?.some((result) => !isScored(result) || result.score >= 100) ?? false;
  const hasBallGames = lines.some(hasMarks);
  const isSheetOfTotals = !hasBallGames && lines.some(isHundreds);
  const games = lines.filter(({ isText }) => !isText);
  const namesStandAbove =
    games.length > 1 &&
    lines.every(
      ({ isText, bowler }, at) => isText || (bowler === undefined && lines[at - 1]?.isText),
    );

  let started = false;
  const readings = lines.flatMap((line, at): Reading[] => {
    const isTotals = isSheetOfTotals || (isHundreds(line) && (started || !hasBallGames));
    if (line.totals && isTotals) {
      started = true;
      return [
        { ...line, results: unreadHeader ? [noScoreColumn(unreadHeader)] : [...line.totals] },
      ];
    }
    if (!line.isText) {
      started = true;
      return [namesStandAbove ? { ...line, bowler: lines[at - 1]?.bowler } : line];
    }
    if (!started || (namesStandAbove && lines[at + 1]?.isText === false)) return [];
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
