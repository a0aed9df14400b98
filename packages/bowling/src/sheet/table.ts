import { show } from "@parlour/kit";
import { sum } from "../average.ts";
import { FRAMES } from "../lane.ts";
import { checkVariant, variants, type VariantName } from "../variants.ts";
import { checkNotDate, isLineOfMarks, plain, readName, sheetFault } from "./cells.ts";
import type { Row } from "./csv.ts";
import { readFrames, readRolls } from "./frames.ts";
import type { Header } from "./header.ts";
import { addDetails, isFlagged, parseLeaves, type Detail } from "./leaves.ts";
import { leagueColumns, type Reading } from "./reading.ts";
import { attempt, checkTotal, isFailed, isScored, readMarks, readTotal } from "./result.ts";
import type { Result, Scored } from "./result.ts";
import { readBothWays } from "./rolls.ts";

const ABSENT = /^(a|ab|abs|absent|b|blind|dnb|dnp)\.?$|^(a|abs|b) ?\d+$|^\d+ ?(a|abs|b)$/i;
const VACANT = /^(v|vac|vacant|vacancy)\.?$|^v ?\d+$|^\d+ ?v$/i;

/** Reads a row under a header. */
export function readTableRow(row: Row, header: Header, variant: VariantName): Reading {
  const reading: Reading = { line: row.line, results: [] };
  const results = attempt(() => new TableRow(row.cells, header, variant, reading).read());
  reading.results = isFailed(results) ? [results] : results;
  return reading;
}

class TableRow {
  private readonly cells: readonly string[];
  private readonly header: Header;
  private readonly variant: VariantName;
  private readonly reading: Reading;

  constructor(cells: readonly string[], header: Header, variant: VariantName, reading: Reading) {
    this.cells = cells;
    this.header = header;
    this.reading = reading;
    this.variant = checkVariant(this.value(header.columns.variant).toLowerCase() || variant);
  }

  read(): Result[] {
    const { columns, frames, rolls, games } = this.header;
    this.readLabels();
    const isWritten = (column: number | undefined) => this.value(column) !== "";
    if (frames.some((balls) => balls.some(({ marks }) => isWritten(marks)))) {
      return [this.readFrameColumns()];
    }
    if (rolls.some(isWritten)) return [this.readRollColumns()];
    const notation = this.notation();
    if (notation !== "") return [this.readNotation(notation)];

    this.checkWidth();
    if (games.length > 0) return this.readSeries();
    return [
      this.readGameCell(columns.score === undefined ? this.frameTotal() : this.text(columns.score)),
    ];
  }

  private text(column: number | undefined): string {
    return (column === undefined ? undefined : this.cells[column]) ?? "";
  }

  private value(column: number | undefined): string {
    return plain(this.text(column));
  }

  private readLabels(): void {
    const { columns, frames } = this.header;
    const { reading } = this;
    reading.date = this.text(columns.date) || undefined;
    if (columns.team !== undefined) {
      reading.league = {};
      for (const role of leagueColumns)
        if (columns[role] !== undefined) reading.league[role] = this.text(columns[role]);
    }
    let name = this.text(columns.bowler);
    name ||= `${this.text(columns.firstName)} ${this.text(columns.lastName)}`.trim();
    if (name === "" && /\p{L}{2}/u.test(this.text(columns.corner)))
      name = this.text(columns.corner);
    if (name === "") {
      // Where each ball has its bowler, a game that several shared is their team's.
      const names = new Set(frames.map(([first]) => this.text(first?.bowler)));
      names.delete("");
      name = names.size > 1 ? this.text(columns.team) : [...names].join();
    }
    reading.bowler = readName(name);
  }

  /** Cells past the header may mean that a stray separator has moved all the others along. */
  private checkWidth(form = /./): void {
    const extra = this.cells.slice(this.header.cells.length).find((cell) => form.test(cell));
    if (extra !== undefined) {
      throw sheetFault(
        `The row has more cells than the header, such as ${show(extra)}: quote any cell that holds a separator`,
      );
    }
  }

  /** The game's total by the columns of frame scores: the last if they run on, or else their sum. */
  private frameTotal(): string {
    const cells = this.header.frameScores.map((column) => this.value(column));
    if (cells.length === 0 || !cells.every((cell) => /^\d+$/.test(cell))) return "";
    const scores = cells.map(Number);
    return String(
      this.runsOn(scores) && Math.max(...scores) > this.mostInFrame() ? scores.at(-1) : sum(scores),
    );
  }

  private mostInFrame(): number {
    return 3 * sum(variants[this.variant].pinValues);
  }

  private runsOn(scores: readonly number[]): boolean {
    return scores.every((score, frame) => {
      const step = score - (scores[frame - 1] ?? 0);
      return step >= 0 && step <= this.mostInFrame();
    });
  }

  private checked(scored: Scored): Scored {
    const { columns, frameScores } = this.header;
    const agrees = this.value(frameScores.at(-1)) === String(scored.score);
    const total = this.value(columns.score) || (agrees ? "" : this.frameTotal());
    const handicap = Number(this.value(columns.handicap));
    return handicap > 0 && Number(total) === scored.score + handicap
      ? scored
      : checkTotal(scored, total, this.variant);
  }

  private withDetails(scored: Scored, detailOf: (frame: number, ball: number) => Detail): Scored {
    if (!scored.game) return scored;
    const game = addDetails(scored.game, detailOf, (note) => (this.reading.note ??= note));
    return { ...scored, game };
  }

  private readFrameColumns(): Scored {
    const { frames } = this.header;
    this.checkWidth(/^[\dx/-]+$/i);
    const cells = frames.map((balls) =>
      balls.map(({ marks, foul }) => {
        const cell = this.value(marks);
        if (foul === undefined || !isFlagged(this.value(foul))) return cell;
        return variants[this.variant].foulPenalty > 0 ? `${cell}*` : "F";
      }),
    );
    const byMarks = attempt(() => this.checked(readFrames(cells, this.variant)));
    const running = this.runningTotal(cells);
    if (isFailed(byMarks)) {
      if (running === undefined) throw sheetFault(byMarks.problem);
      return this.checked({ score: running });
    }
    if (
      running !== undefined &&
      running !== byMarks.score &&
      !this.value(this.header.columns.score)
    ) {
      throw sheetFault(
        `The frames could be marks (${byMarks.score}) or running totals (${running}): add a Score column`,
      );
    }
    const hasDetails = frames.some((balls) =>
      balls.some((ball) => (ball.left ?? ball.split) !== undefined),
    );
    if (!hasDetails) return byMarks;
    return this.withDetails(byMarks, (frame, ball) => {
      const columns = frames[frame - 1]?.[ball - 1];
      return { split: this.value(columns?.split), left: this.value(columns?.left) };
    });
  }

  /** The last of the frames' cells, if each holds the total so far. */
  private runningTotal(cells: readonly (readonly string[])[]): number | undefined {
    if (cells.length !== FRAMES || cells[0]?.length !== 1) return undefined;
    const totals = cells.map(([cell = ""]) => (/^(0|[1-9]\d*)$/.test(cell) ? Number(cell) : NaN));
    const [first = 0] = totals;
    const last = totals.at(-1) ?? 0;
    return this.runsOn(totals) && last > first + this.mostInFrame() ? last : undefined;
  }

  private readRollColumns(): Result {
    const { variant, header } = this;
    const cells = header.rolls.map((column) => this.value(column));
    const total = this.value(header.columns.score);
    const straight = attempt(() => checkTotal(readRolls(cells, variant), total, variant));
    this.reading.rolls = { ...readBothWays(straight, cells, total, variant), doubtful: true };
    return straight;
  }

  /** The cell that holds a whole game's marks, whatever its column is called. */
  private notation(): string {
    const { columns, cells, games } = this.header;
    const isLast = columns.notation === cells.findLastIndex((cell) => cell !== "");
    const named = isLast ? this.cells.slice(columns.notation).join() : this.text(columns.notation);
    // "Frames" or "Balls" may only count them, beside a score.
    const isCount =
      /^\d{0,2},*$/.test(named) ||
      (columns.score !== undefined && /^\D+$/.test(named) && !isLineOfMarks(named));
    if (!isCount) return plain(named);
    if (games.length > 0) return "";
    const labels = [columns.bowler, columns.date, columns.leaves];
    const unnamed = this.cells.find(
      (cell, column) =>
        !labels.includes(column) && isLineOfMarks(cell) && /[x/]|\S+( \S+){9}/i.test(cell),
    );
    return plain(unnamed ?? "");
  }

  private readNotation(notation: string): Scored {
    checkNotDate(notation, "The game");
    let scored = readMarks(notation, this.variant);
    if (this.value(this.header.columns.score) !== notation) scored = this.checked(scored);
    const leaves = this.text(this.header.columns.leaves);
    return leaves === "" ? scored : this.withDetails(scored, parseLeaves(leaves));
  }

  private readGameCell(cell: string): Result {
    const value = plain(cell);
    if (/^[-–—]?$/.test(value)) return "blank";
    if (ABSENT.test(value)) return "absent";
    if (VACANT.test(value)) return "vacant";
    if (isLineOfMarks(value)) return readMarks(value, this.variant);
    return { score: readTotal(cell, this.variant) };
  }

  private readSeries(): Result[] {
    const { games, columns, cells } = this.header;
    const results = games.map((column) => {
      const result = attempt(() => this.readGameCell(this.text(column)));
      return isFailed(result) ? { problem: `${show(cells[column])}: ${result.problem}` } : result;
    });
    const recorded = this.value(columns.series);
    const bowled = results.filter((result) => result !== "blank");
    // Beside a handicap, a total may or may not include it.
    if (/^\d+$/.test(recorded) && columns.handicap === undefined && bowled.every(isScored)) {
      const series = sum(bowled.map(({ score }) => score));
      if (series !== Number(recorded)) {
        throw sheetFault(`The recorded series is ${recorded}, but the games make ${series}`);
      }
    }
    return results;
  }
}
