import type { SheetInput } from "@parlour/bowling/sheet";
import { download } from "../../shared/ui/index.ts";

/** The engine's own limit, checked here before the file is loaded into memory. */
const MAX_MEBIBYTES = 64;
/** Without it, Excel reads UTF-8 as a Windows code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** The readers and their libraries load only when a file comes or goes. */
export const loadSheetTools = () => import("@parlour/bowling/sheet");

export async function openSheetFile(file: File): Promise<SheetInput> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`The file is larger than the limit of ${MAX_MEBIBYTES} MiB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { fileKind } = await import("@parlour/kit/bytes");
  if (fileKind(bytes) !== "zip") return bytes;
  return (await import("@parlour/bowling/xlsx")).readWorkbook(bytes);
}

export function downloadCsv(name: string, text: string): void {
  download(name, BYTE_ORDER_MARK + text, "text/csv");
}
