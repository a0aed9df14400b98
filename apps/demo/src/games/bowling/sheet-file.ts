import { download } from "../../shared/ui/index.ts";

/** Without it, Excel reads UTF-8 as a Windows code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** The readers and their libraries load only when a file comes or goes. */
export const loadSheetTools = () => import("@parlour/bowling/sheet");

export function downloadCsv(name: string, text: string): void {
  download(name, BYTE_ORDER_MARK + text, "text/csv");
}
