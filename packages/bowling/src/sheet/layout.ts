import { show } from "@parlour/kit";
import type { VariantName } from "../variants.ts";
import { isSummary } from "./cells.ts";
import { ALIGNED, type Row, type Rows } from "./csv.ts";
import { findHeader } from "./find-header.ts";
import { hasBalls, hasScores, stackHeaders, type Header } from "./header.ts";
import { checkLimit, MOST_GAME_CELLS, MOST_GAMES } from "./limits.ts";
import { readLine, type Line } from "./line.ts";
import { joinParts } from "./parts.ts";
import { hasGame, hasMarks, type Reading } from "./reading.ts";
import { isScored } from "./result.ts";
import { chooser } from "./rolls.ts";
import { settleLines } from "./settle.ts";
import { readTableRow } from "./table.ts";

const COMMENT = /^(#[\s\p{L}]|#$|\/\/|```|sep=)/u;
const LONE_X = /(^|[\s,|])x([\s,|]|$)/i;
const CANDLEPIN_X =
  "An X alone is read as a strike: write ten in three as its three balls, such as 721";
const RULE = /^[\s:+|=_*–—-]*$/;

/** Finds how a sheet is laid out as it goes down the rows, and reads each by that. */
export function readRows(rows: Rows, variant: VariantName): Reading[] {
  const readings: Reading[] = [];
  let lines: Line[] = [];
  let header: Header | undefined;
  let isFirstRow = false;
  let unreadHeader: Header | undefined;
  let games = 0;
  let gameCells = 0;
  let mayMistakeX = variant === "candlepin";

  for (const row of rows) {
    const { line, cells, fault } = row;
    if (fault !== undefined) {
      readings.push({ line, results: [{ problem: fault }] });
      continue;
    }
    if (cells.every((cell) => cell === "")) continue;
    const stacked = header && isFirstRow ? stackHeaders(header, cells) : undefined;
    if (header && isFirstRow && wasTitle(header, row, variant)) header = rows.separator = undefined;
    isFirstRow = false;
    if (stacked) {
      header = stacked;
      continue;
    }

    const isComment = COMMENT.test(cells[0] ?? "");
    const reading = header ? readUnder(header, row, rows, variant) : readLine(row, variant);
    if (!hasGame(reading)) {
      const found = findHeader(row, header);
      // Any words could be names, so a stray row of them never ends a sheet of another kind.
      const isStray = isByBowler(found?.header) && games > 0 && !isByBowler(header);
      if (found && hasScores(found.header) && !isStray) {
        ({ header, separator: rows.separator } = found);
        isFirstRow = true;
        const names = header.games.flatMap(({ bowler }) => bowler ?? []);
        if (names.length > 0) {
          readings.push({
            line,
            results: [],
            note: `Taken for bowlers: ${show(names.join(", "))}`,
          });
        }
        // What stands above a header is its title, unless there are games in it.
        if (lines.some(hasMarks))
          for (const above of settleLines(lines, undefined, variant)) readings.push(above);
        lines = [];
        continue;
      }
      if (!header) unreadHeader ??= found?.header;
      if (isComment || isRule(row)) continue;
    } else if (isComment && !header) continue;

    if (header && repeatsScore(reading, readings.at(-1), header)) continue;
    if (mayMistakeX && hasMarks(reading) && cells.some((cell) => LONE_X.test(cell))) {
      readings.push({ line, results: [], note: CANDLEPIN_X });
      mayMistakeX = false;
    }
    const label = summaryLabel(row, reading, header);
    if (label !== undefined) {
      readings.push({ line, results: [], note: `Passed over as a summary: ${show(label)}` });
    } else if (header) readings.push(...byLabel(reading));
    else lines.push(reading as Line);
    checkLimit((games += reading.results.filter(isScored).length), MOST_GAMES, "games");
    checkLimit((gameCells += reading.results.length), MOST_GAME_CELLS, "cells for games");
  }

  const settled = [...readings, ...settleLines(lines, unreadHeader, variant)];
  const all = joinParts(
    settled.sort((a, b) => a.line - b.line),
    variant,
  );
  const choose = chooser(all.flatMap(({ rolls }) => rolls ?? []));
  for (const reading of all) if (reading.rolls) reading.results = [choose(reading.rolls)];
  return all;
}

function isByBowler(header: Header | undefined): boolean {
  return header?.games[0]?.bowler !== undefined;
}

/** A row of several bowlers or days, as a reading for each game that was bowled. */
function byLabel(reading: Reading): Reading[] {
  const { labels, results } = reading;
  if (labels?.length !== results.length || results.every((result) => result === "blank"))
    return [reading];
  return results.flatMap((result, at) =>
    result === "blank" ? [] : [{ ...reading, ...labels[at], results: [result] }],
  );
}

/** Whether what passed for a header was only a title, as the plain line of marks under it shows. */
function wasTitle(header: Header, row: Row, variant: VariantName): boolean {
  if (hasBalls(header) || header.columns.notation !== undefined) return false;
  const reading = readTableRow(row, header, variant);
  const isUnnamed = reading.bowler === undefined && reading.date === undefined;
  return (isUnnamed || !hasGame(reading)) && hasMarks(readLine(row, variant));
}

/** Whether a row is only the running totals under a row of marks, as on a paper sheet. */
function repeatsScore(reading: Reading, above: Reading | undefined, header: Header): boolean {
  const [result] = reading.results;
  const [game] = above?.results ?? [];
  if (header.frames.length === 0 || !isScored(result) || !isScored(game)) return false;
  return reading.bowler === undefined && !result.game && !!game.game && result.score === game.score;
}

/** A line drawn across the sheet, or a row of dashes for units. */
function isRule({ cells }: Row): boolean {
  return cells.every((cell) => RULE.test(cell)) && !/(^|[\s,])--([\s,]|$)/.test(cells.join());
}

function readUnder(header: Header, row: Row, rows: Rows, variant: VariantName): Reading {
  const { line, cells } = row;
  const refuse = (problem: string) => ({ line, results: [{ problem }] });
  const reading = readTableRow(row, header, variant);
  if (hasMarks(reading)) return reading;
  if (hasGame(reading)) {
    if (rows.separator === ALIGNED && cells.length !== header.cells.length) {
      return refuse("A cell is missing, and spaces do not show which: write - in it");
    }
    const isTotalsOnly =
      !reading.part && header.frames.every(([first]) => !cells[first?.marks ?? 0]);
    const isBare = isTotalsOnly && cells.every((cell) => /^[\d.,]*$/.test(cell));
    if (header.columns.bowler === undefined || reading.bowler !== undefined || !isBare)
      return reading;
    return refuse("The row has scores and no bowler: add the name, or write Total");
  }
  return reading;
}

/** The label that makes a row one of totals or averages. */
function summaryLabel({ cells }: Row, reading: Reading, header: Header | undefined) {
  const { bowler } = reading;
  const isLabel = (cell: string) => isSummary(cell) && !cells.includes(`'${cell}`);
  if (bowler !== undefined && isLabel(bowler)) return bowler;
  if (hasMarks(reading) || reading.part) return undefined;
  if (bowler !== undefined) {
    const { date, week, gameNumber, frame } = header?.columns ?? {};
    return [date, week, gameNumber, frame].map((column = -1) => cells[column] ?? "").find(isLabel);
  }
  // What follows the numbers of a game is a remark on it, such as "below average".
  const lastNumber = cells.findLastIndex((cell) => /^[\d.,]+$/.test(cell));
  const isRemarked = hasGame(reading) && lastNumber > cells.findIndex(Boolean);
  return (isRemarked ? cells.slice(0, lastNumber) : cells).find(isLabel);
}
