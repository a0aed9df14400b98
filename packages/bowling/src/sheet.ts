export type { DateOrder } from "./sheet/dates.ts";
export { readLeague, type LeagueSheet } from "./sheet/league.ts";
export { readSheet, type Sheet } from "./sheet/read.ts";
export type { Problem, SheetInput, SheetOptions, SheetRows, Workbook } from "./sheet/source.ts";
export type { Findings } from "./sheet/survey.ts";
export { writeSheet } from "./sheet/write.ts";
