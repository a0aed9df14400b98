export { bowler, clear, pair, set, team, undoLast } from "./change.ts";
export { create } from "./create.ts";
export { enter } from "./enter.ts";
export { printSheet, show } from "./print.ts";
export { exportSheet, importSheet } from "./sheets.ts";
