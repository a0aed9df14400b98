export { readWorkbook } from "./sheet/workbook.ts";
