import type { Findings } from "@parlour/bowling/sheet";
import { counted, download } from "../../../shared/ui/index.ts";

/** Without it, Excel reads UTF-8 as a Windows code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** The readers and their libraries load only when a file comes or goes. */
export const loadSheetTools = () => import("@parlour/bowling/sheet");

export type SheetTools = Awaited<ReturnType<typeof loadSheetTools>>;

export function downloadCsv(name: string, text: string): void {
  download(name, BYTE_ORDER_MARK + text, "text/csv");
}

/** "Read 12 games, with 2 problems." */
export function sayRead(what: string, { problems }: Findings): string {
  return `Read ${what}, with ${problems.length > 0 ? counted(problems.length, "problem") : "no problems"}.`;
}
