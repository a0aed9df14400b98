import { show } from "@parlour/kit";
import { FRAMES } from "../lane.ts";
import { plain, sheetFault } from "./cells.ts";
import { hasBalls, type Header } from "./header.ts";
import type { Part } from "./reading.ts";

/** What a row holds, if the sheet gives a row to each frame or ball. */
export function readPart(row: readonly string[], header: Header): Part | undefined {
  const { columns, parts } = header;
  const hasPins = header.games.length === 0 && (parts[0] ?? columns.pinfall) !== undefined;
  if (hasBalls(header) || (columns.frame === undefined && !hasPins)) return undefined;
  const value = (column = -1) => plain(row[column] ?? "");
  const game = [columns.week, columns.gameNumber, columns.gameId].map((at) => value(at)).join();
  const ball = /^\d+$/.test(value(columns.ballNumber))
    ? Number(value(columns.ballNumber))
    : undefined;

  if (columns.frame === undefined) {
    // "Pins" holds totals on one sheet and balls on another, and no game ends with ten or fewer.
    const pins = parts[0] ?? (columns.score === columns.pinfall ? columns.pinfall : undefined);
    const isBall =
      /^(10|[\dxf/])$/i.test(value(pins)) || (ball !== undefined && value(pins) === "-");
    return isBall ? { game, ball, cells: [value(pins)] } : undefined;
  }
  if (parts.length === 0) {
    throw sheetFault(
      "This row is one frame or ball: call its balls Ball 1, Ball 2 and Ball 3, or Pins",
    );
  }
  const frame = Number(/^(?:frame|f)? ?(\d\d?)$/i.exec(value(columns.frame))?.[1]);
  // Fill balls may stand as frames 11 and 12.
  if (!(frame >= 1 && frame <= FRAMES + 2)) {
    throw sheetFault(`A frame is 1 to ${FRAMES}, not ${show(value(columns.frame))}`);
  }
  const total = parts.includes(columns.score ?? -1) ? "" : value(columns.score);
  return { game, frame, ball, cells: parts.map((column) => value(column)), total };
}
