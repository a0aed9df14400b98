/** Reads a whole board through its public methods. */

const eachCell = (board, read) =>
  Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => read(x, y)),
  );

/** `rows[y][x]` is 1 for a live cell and else 0. */
export const rowsOf = (board) => eachCell(board, (x, y) => Number(board.get(x, y)));

/** `rows[y][x]` is what `state` says. */
export const statesOf = (board) => eachCell(board, (x, y) => board.state(x, y));

/** The `[x, y]` of each live cell, row by row. */
export const liveCells = (board) =>
  rowsOf(board).flatMap((row, y) => row.flatMap((alive, x) => (alive ? [[x, y]] : [])));
