// Gives each column of a table its role, by its heading and by the cells under it.
import { show } from "@parlour/kit";
import { sum } from "../../average.ts";
import { FRAMES } from "../../lane.ts";
import type { VariantName } from "../../variants.ts";
import { isLineOfMarks, MIN_LIKELY_SCORE, plain } from "../cells.ts";
import { isDate } from "../dates.ts";
import { givenRole, kindOf, MIN_ROLLS, SCORE_ROLES } from "../layout.ts";
import type { Column, ColumnRole, GivenRoles, TableLayout } from "../layout.ts";
import { maxFrameScore, runningTotal } from "../read/games.ts";
import { isMarks } from "../read/line.ts";
import { attempt, isFailed, readMarks } from "../read/result.ts";
import * as names from "./headings.ts";

const MAX_ROLLS = 32;

interface Draft {
  readonly heading: string;
  readonly key: string;
  readonly index: number;
  /** Until a column has a role, any guess may take it. */
  role: ColumnRole | undefined;
  readonly isGiven: boolean;
  place?: Pick<Column, "game" | "frame" | "ball">;
}

type Sample = readonly (readonly string[])[];

const numberIn = (key: string) => Number(/\d+/.exec(key)?.[0]);
const isMost = (tests: readonly boolean[]) => 2 * tests.filter(Boolean).length > tests.length;

class Guess {
  readonly columns: Draft[];
  reason: string | undefined;
  isSummary = false;
  private readonly sample: Sample;
  private readonly variant: VariantName;

  constructor(
    headings: readonly string[],
    sample: Sample,
    given: GivenRoles,
    variant: VariantName,
  ) {
    const keys = names.keysOf(headings);
    this.columns = headings.map((heading, index) => {
      const role = givenRole(given, heading, index);
      return { heading, key: keys[index] ?? "", index, role, isGiven: role !== undefined };
    });
    this.sample = sample;
    this.variant = variant;

    if (this.findBalls(keys)) this.findLabels(true);
    else {
      const hasSeveral = this.findSeveralGames();
      this.findLabels(false);
      if (!hasSeveral && !this.findParts()) this.findOneGame();
      this.checkScores();
    }
  }

  private free(name: RegExp): Draft[] {
    return this.columns.filter(({ role, key }) => role === undefined && name.test(key));
  }

  private having(...roles: readonly ColumnRole[]): Draft[] {
    return this.columns.filter(({ role }) => role !== undefined && roles.includes(role));
  }

  private has(...roles: readonly ColumnRole[]): boolean {
    return this.having(...roles).length > 0;
  }

  private assign(columns: readonly Draft[], role: ColumnRole | undefined): void {
    for (const column of columns) if (!column.isGiven) column.role = role;
  }

  /** Gives a role that no column has yet to the one with the best name for it. */
  private claim(role: ColumnRole, choices: readonly RegExp[], at = 0): void {
    const best = choices.map((name) => this.free(name).at(at)).find(Boolean);
    if (best && !this.has(role)) best.role = role;
  }

  private cells({ index }: Draft): string[] {
    return this.sample.map((row) => plain(row[index] ?? "")).filter(Boolean);
  }

  private numbers(column: Draft): number[] {
    return this.cells(column).map(Number).filter(Number.isFinite);
  }

  /** Each row's numbers in these columns, where it has any. */
  private rowsOf(columns: readonly Draft[]) {
    return this.sample.flatMap((row) => {
      const at = (column?: Draft) =>
        parseFloat(plain(row[column?.index ?? -1] ?? "").replace(",", "."));
      const scores = columns.map(at).filter(Number.isFinite);
      return scores.length > 0 ? { scores, at } : [];
    });
  }

  /** Columns of frames or balls. Bare numbers head those too, unless they stand over scores. */
  private findBalls(keys: readonly string[]): boolean {
    const bare = this.free(/^\d\d?$/);
    if (bare[0] && isMost(this.numbers(bare[0]).map((number) => number >= 100 && number <= 300)))
      return false;
    const named = this.free(names.ROLL);
    const rolls = named.length >= MIN_ROLLS ? named : bare.length > MIN_ROLLS ? bare : [];
    for (const column of rolls.slice(0, MAX_ROLLS))
      [column.role, column.place] = ["ball", { ball: numberIn(column.key) }];
    for (const [index, { role, ...place }] of rolls.length > 0 ? [] : names.frameColumns(keys)) {
      const column = this.columns[index];
      if (column) [column.role, column.place] = [column.role ?? role, place];
    }
    return this.having("frame", "ball").length >= FRAMES;
  }

  private findLabels(hasBalls: boolean): void {
    // The corner over the names is often blank, or says that the columns are frames.
    const [corner] = hasBalls ? this.free(/^(frames?)?$/) : [];
    for (const [role, choices] of Object.entries(names.NAMES)) {
      if (!hasBalls || role !== "frameNumber") this.claim(role as ColumnRole, choices);
    }
    this.claim("gameNumber", [names.GAME_NUMBER]);
    if (
      corner?.index === 0 &&
      !this.has("bowler", "firstName") &&
      this.cells(corner).some((cell) => /\p{L}{2}/u.test(cell))
    ) {
      corner.role = "bowler";
    }
    // Where every frame has its "Total", the game's is the last.
    if (hasBalls) this.claim("score", [...names.SCORE, ...names.TOTAL], -1);
    if (hasBalls) this.findNotation();
  }

  /** Columns that are headed as games, each with its own bowler where the row has as many. */
  private findSeveralGames(): boolean {
    if (this.free(names.NAMES.frameNumber[0] ?? /$^/).length > 0) return false;
    const players = this.free(names.PLAYER);
    const scores = this.free(names.PLAYER_SCORE);
    const bare = this.free(/^\d\d?$/);
    // A second "Score" further along is somebody else's, such as the opponent's.
    const areAlike = scores
      .slice(1)
      .every(({ heading, index }) => heading === this.columns[index - 1]?.heading);
    const { bowler, firstName, date } = names.NAMES;
    const isLabelled =
      this.has("bowler") ||
      [...bowler, ...firstName, ...date].some((name) => this.free(name).length > 0);
    const choices = [
      ...(scores.length === 0 ? names.COUNTED_GAMES.map((name) => this.free(name)) : []),
      areAlike || scores.length === players.length ? scores : [],
      isLabelled && bare.every(({ key }, at) => Number(key) === at + 1) ? bare : [],
    ];
    const numbered = this.free(names.NUMBERED_GAME);
    this.assign(
      numbered.length > 0 ? numbered : (choices.find(({ length }) => length > 1) ?? []),
      "score",
    );
    const games = this.having("score");
    // "Bowler" beside "Name" is one person's number and name.
    const kinds = new Set(players.map(({ key }) => key.replace(/\d|[a-d]$/, "")));
    if (
      games.length > 0 &&
      kinds.size === 1 &&
      players.length > 1 &&
      games.length % players.length === 0
    ) {
      this.assign(players, "bowler");
    } else if (games.length > 1 || numbered.length > 0) this.numberGames();
    return games.length > 1 || numbered.length > 0;
  }

  private numberGames(): void {
    for (const [at, column] of this.having("score").entries()) {
      if (!/^w(ee)?k/.test(column.key)) column.place = { game: numberIn(column.key) || at + 1 };
    }
  }

  /** The columns of a table whose rows are frames or balls. */
  private findParts(): boolean {
    const pins = this.free(names.PINS_DOWN).slice(0, 1);
    if (this.has("frameNumber")) {
      const balls = [...names.BALL_OF_FRAME, names.FILL_BALL]
        .flatMap((name) => this.free(name))
        .slice(0, 3);
      this.assign(balls.length > 1 ? balls : pins, "ball");
      if (balls.length > 1)
        for (const [at, column] of balls.entries()) column.place = { ball: at + 1 };
      if (!this.has("ball", "frame"))
        this.reason =
          "Each row is one frame or ball: call its balls Ball 1, Ball 2 and Ball 3, or Pins";
      this.claim("score", [...names.SCORE, ...names.TOTAL]);
    } else {
      // "Pins" holds totals on one sheet and balls on another, and no game ends with ten or fewer.
      const areBalls = isMost(
        pins.flatMap((column) => this.cells(column)).map((cell) => /^(10|[\dxf/-])$/i.test(cell)),
      );
      const hasScore =
        this.has("score") ||
        [...names.SCORE, ...names.TOTAL].some((name) => this.free(name).length > 0);
      if (areBalls && !hasScore) this.assign(pins, "ball");
      if (!this.has("ball")) return false;
    }
    this.claim("ballNumber", names.BALL_NUMBER);
    return true;
  }

  /** The column that holds whole games' marks, whatever it is called. */
  private findNotation(): void {
    const { variant } = this;
    const isGame = (cell: string) =>
      isLineOfMarks(cell) &&
      // Digits and slashes run together are likelier a reference, unless they make a game.
      (/x|\/.* |\S+( \S+){9}/i.test(cell) || !isFailed(attempt(() => readMarks(cell, variant))));
    const named = names.NOTATION.flatMap((name) => this.free(name)).find((column) => {
      // "Frames" may only count them, and "Line" may say where the ball was aimed.
      const cells = this.sample
        .map((row) =>
          row
            .slice(
              column.index,
              column.index === this.columns.length - 1 ? undefined : column.index + 1,
            )
            .join(" ")
            .trim(),
        )
        .filter(Boolean);
      const isMarked = (cell: string) =>
        isLineOfMarks(cell) ||
        (cell.length > 2 && cell.split(/[\s,]+/).every((word) => isMarks(word, variant)));
      return cells.length === 0 || cells.some(isMarked);
    });
    const found =
      named ??
      this.free(/(?:)/).find((column) =>
        this.cells(column).some((cell) => /[x/ ,]/i.test(cell) && isGame(cell)),
      );
    if (found && !this.has("notation")) found.role = "notation";
  }

  private findOneGame(): void {
    const isNamed = (name: RegExp) =>
      this.columns.some(({ key, role }) => role !== "ignored" && name.test(key));
    const isOfMany =
      isNamed(names.GAME_COUNT) ||
      isNamed(names.OF_MANY_GAMES) ||
      (isNamed(names.STANDINGS) && !this.has("date", "week", "gameNumber"));
    this.claim("score", names.SCORE);
    this.findNotation();
    if (this.has("score")) this.claim("gameCount", [names.GAME_COUNT]);
    else if (!this.has("notation")) this.findHeadedGames();
    if (this.has("bowlerScore", "dateScore")) return;
    this.isSummary = isOfMany && !this.has("notation");
    if (!this.isSummary)
      this.claim("score", this.has("notation") ? names.TOTAL : [...names.TOTAL, ...names.PINFALL]);
    this.findScoresRunningOn();
  }

  /** Columns that are headed by a day beside the bowlers, or by a bowler beside the days. */
  private findHeadedGames(): void {
    const unnamed = this.free(/./);
    if (this.has("bowler", "firstName")) {
      this.assign(
        unnamed.filter(({ heading }) => isDate(heading)),
        "dateScore",
      );
    } else if (this.has("date", "week", "gameNumber")) {
      const totals = [...names.TOTAL, ...names.PINFALL];
      const named = unnamed.filter((column) => {
        const isWords =
          this.numbers(column).length === 0 &&
          this.cells(column).some((cell) => /\p{L}{3}/u.test(cell) && !/^absent$/i.test(cell));
        return (
          column.key !== "'" &&
          names.mayBeName(column.heading) &&
          !isWords &&
          !totals.some((name) => name.test(column.key))
        );
      });
      const small = named.filter((column) =>
        isMost(this.numbers(column).map((each) => each < MIN_LIKELY_SCORE)),
      );
      const bowlers = named.filter((column) => !small.includes(column));
      if (bowlers.length > 1 || this.has("bowlerScore")) this.assign(bowlers, "bowlerScore");
      else if (small[0] && named.length > 1 && !totals.some((name) => this.free(name).length > 0)) {
        this.reason = `${show(small[0].heading)} may be no bowler, with such small numbers: call the columns of scores Score, or Game 1, Game 2 and so on`;
      }
    }
  }

  /** More scores may follow a last column of `Scores`. After a lone `Score` they need a heading. */
  private findScoresRunningOn(): void {
    const [score] = this.having("score");
    if (
      !score ||
      this.columns.slice(score.index + 1).some(({ heading, role }) => heading !== "" || role)
    )
      return;
    if (!this.sample.some((row) => Number(row[score.index + 1]) >= MIN_LIKELY_SCORE)) return;
    this.columns.length = score.index + 1;
    if (!score.key.endsWith("s")) return;
    const width = Math.max(...this.sample.map((row) => row.findLastIndex(Boolean) + 1));
    for (let index = this.columns.length; index < width; index++) {
      this.columns.push({ heading: "", key: "", index, role: "score", isGiven: false });
    }
    this.numberGames();
  }

  /** Takes back the roles that the numbers in the rows speak against. */
  private checkScores(): void {
    const games = this.having(...SCORE_ROLES);
    const rows = this.rowsOf(games);
    const [first] = games;
    if (games.length > 1 || first?.place) {
      this.claim("series", names.SERIES);
      this.claim("gameCount", [names.GAME_COUNT, /^count$/]);
    }
    const [average] = this.having("average").filter(({ key }) => key !== "averageinforce");
    const means = rows
      .filter(({ at }) => at(average) > 0)
      .map(({ scores, at }) =>
        [scores, scores.filter(Boolean)].some(
          (played) => Math.abs(sum(played) / played.length - at(average)) < 1,
        ),
      );
    if (average && isMost(means)) this.assign([average], "other");

    const [handicap] = this.having("handicap");
    const addedOnce = rows
      .filter(({ scores, at }) => scores.length > 1 && at(handicap) > 0)
      .map(({ scores, at }) =>
        this.columns.some((column) => at(column) === sum(scores) + at(handicap)),
      );
    if (handicap && isMost(addedOnce)) this.assign([handicap], "seriesHandicap");

    if (!first || games.some(({ isGiven }) => isGiven)) return;
    const isOneGame = (scores: number[]) =>
      runningTotal(scores, this.variant) !== undefined ||
      Math.max(...scores) <= maxFrameScore(this.variant);
    if (
      games.length === FRAMES &&
      isMost(rows.map(({ scores }) => scores.length === FRAMES && isOneGame(scores)))
    ) {
      this.reason = "These look like one game's frames: call the columns Frame 1 to Frame 10";
    }
    // A total that adds up the scores before it, under names that are not known, is a series.
    const from = this.columns.findLastIndex(
      (column) =>
        column.index < first.index &&
        (column.role !== undefined ||
          column.key.includes("bonus") ||
          !isMost(this.numbers(column).map((each) => each >= MIN_LIKELY_SCORE))),
    );
    const before = this.columns.slice(from + 1, first.index);
    if (
      first.key.startsWith("total") &&
      before.length > 1 &&
      isMost(this.rowsOf(before).map(({ scores, at }) => sum(scores) === at(first)))
    ) {
      this.reason = `The total is the sum of ${show(before.map(({ heading }) => heading).join(", "))}: call columns of games Game 1, Game 2 and so on, or a game's own Score`;
    }
    if (this.reason !== undefined) this.assign(games, undefined);
  }
}

export function guessColumns(
  headings: readonly string[],
  sample: Sample,
  given: GivenRoles,
  variant: VariantName,
): Pick<TableLayout, "kind" | "columns" | "reason"> {
  const { columns: drafts, reason, isSummary } = new Guess(headings, sample, given, variant);
  const columns = drafts.map(({ heading, role = "other", place }) => ({ heading, role, ...place }));
  const kind = kindOf(columns);
  if (kind) return { kind, columns };
  return {
    kind: isSummary ? "summary" : "unknown",
    columns,
    ...(reason !== undefined && { reason }),
  };
}
