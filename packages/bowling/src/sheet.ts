export type { DateOrder } from "./sheet/dates.ts";
export type { Findings } from "./sheet/findings.ts";
export { columnRoles, layoutKinds } from "./sheet/layout.ts";
export type { Column, ColumnRole, Fillers, Layout, TableLayout } from "./sheet/layout.ts";
export { readLeague, type LeagueSheet } from "./sheet/league.ts";
export { detectLayout, previewSheet, type SheetOptions, type TablePreview } from "./sheet/open.ts";
export { readSheet, type Sheet } from "./sheet/records.ts";
export type { Problem, SheetInput, SheetRows, Workbook } from "./sheet/rows.ts";
export { writeLeague, writeSheet } from "./sheet/write.ts";
