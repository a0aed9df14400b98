import type { Findings } from "@parlour/bowling/sheet";
import { counted } from "../../../shared/ui/index.ts";

/** The readers and their libraries load only when a file comes or goes. */
export const loadSheetTools = () => import("@parlour/bowling/sheet");

export type SheetTools = Awaited<ReturnType<typeof loadSheetTools>>;

/** "Read 12 games, with 2 problems." */
export function sayRead(what: string, { problems }: Findings): string {
  return `Read ${what}, with ${problems.length > 0 ? counted(problems.length, "problem") : "no problems"}.`;
}
