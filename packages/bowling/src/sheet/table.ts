import { show } from "@parlour/kit";
import { sum } from "../average.ts";
import { FRAMES } from "../lane.ts";
import { checkVariant, variants, type VariantName } from "../variants.ts";
import { checkNotDate, isLineOfMarks, plain, readName, sheetFault } from "./cells.ts";
import type { Row } from "./csv.ts";
import { readFrames, readRolls } from "./frames.ts";
import type { Header } from "./header.ts";
import { addDetails, isFlagged, parseLeaves, type Detail } from "./leaves.ts";
import { readPart } from "./part-row.ts";
import { leagueColumns, type Reading } from "./reading.ts";
import { attempt, checkTotal, isFailed, isScored, readMarks } from "./result.ts";
import type { Result, Scored } from "./result.ts";
import { readBothWays } from "./rolls.ts";
import { checkNotSeries, mostInFrame, readGameCell, readSeries, runsOn } from "./series.ts";
import { LEAST_TOTAL } from "./totals.ts";

/** Words in a column called Line or Balls, which are of how the game was bowled. */
const PROSE = /^\D+$|[a-eh-rt-wyz]{2}/i;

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
    this.reading.part = readPart(this.cells, this.header);
    if (this.reading.part) return [];
    const isWritten = (column: number | undefined) => this.value(column) !== "";
    if (frames.some((balls) => balls.some(({ marks }) => isWritten(marks)))) {
      return [this.readFrameColumns()];
    }
    if (rolls.some(isWritten)) return [this.readRollColumns()];
    const notation = this.notation();
    if (notation !== "") return [this.readNotation(notation)];

    if (games.length > 0) {
      this.checkWidth();
      this.labelGames();
      return readSeries(this.cells, this.header, this.variant);
    }
    const runOn = this.scoresRunningOn();
    if (runOn) return runOn;
    this.checkWidth();
    checkNotSeries(this.cells, this.header);
    const total = columns.score === undefined ? this.frameTotal() : this.text(columns.score);
    return [readGameCell(total, this.variant)];
  }

  /** Numbers that go on from a last column of scores, under no heading of their own. */
  private scoresRunningOn(): Result[] | undefined {
    const { columns, cells } = this.header;
    const { score } = columns;
    if (score === undefined || !this.cells[score + 1] || cells.slice(score + 1).some(Boolean))
      return undefined;
    const run = this.cells.slice(score, this.cells.findLastIndex(Boolean) + 1);
    const isTotal = (cell = "") => /^\d{2,3}$/.test(cell) && Number(cell) >= LEAST_TOTAL;
    if (run.length >= FRAMES && !run.every(isTotal)) return [readMarks(run.join(), this.variant)];
    if (!isTotal(run[0]) || !isTotal(run[1])) return undefined;
    if (/s$/i.test(cells[score] ?? ""))
      return run.map((cell) => attempt(() => readGameCell(cell, this.variant)));
    throw sheetFault(
      `${show(run[1])} has no heading: call columns of games Game 1, Game 2 and so on`,
    );
  }

  private labelGames(): void {
    const { reading, header } = this;
    if (!header.games.some((game) => (game.bowlerColumn ?? game.bowler ?? game.date) !== undefined))
      return;
    reading.labels = header.games.map(({ bowlerColumn, bowler, date }) => ({
      bowler: readName(bowler ?? this.text(bowlerColumn ?? header.columns.bowler)),
      date: date ?? reading.date,
    }));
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
      runsOn(scores, this.variant) && Math.max(...scores) > mostInFrame(this.variant)
        ? scores.at(-1)
        : sum(scores),
    );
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
      const score = running ?? this.sumOfFrames(cells);
      if (score === undefined) throw sheetFault(byMarks.problem);
      return this.checked({ score });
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
    return runsOn(totals, this.variant) && last > first + mostInFrame(this.variant)
      ? last
      : undefined;
  }

  /** The sum of the frames' cells, if each holds its own score and the recorded total agrees. */
  private sumOfFrames(cells: readonly (readonly string[])[]): number | undefined {
    const scores = cells.map((frame) => (/^\d\d?$/.test(frame.join()) ? Number(frame[0]) : NaN));
    const fits = scores.every((score) => score <= mostInFrame(this.variant));
    return fits && String(sum(scores)) === this.value(this.header.columns.score)
      ? sum(scores)
      : undefined;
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
      (columns.score !== undefined && PROSE.test(named) && !isLineOfMarks(named));
    if (!isCount) return plain(named);
    if (games.length > 0) return "";
    const labels = [columns.bowler, columns.date, columns.leaves];
    // Digits and slashes run together are likelier a reference, unless they make a game.
    const isGame = (cell: string) =>
      /x|\/.* |\S+( \S+){9}/i.test(cell) ||
      (cell.includes("/") && isScored(attempt(() => readMarks(cell, this.variant))));
    const unnamed = this.cells.find(
      (cell, column) => !labels.includes(column) && isLineOfMarks(cell) && isGame(cell),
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
}
