import { readPattern } from "@parlour/life";
import { packCells } from "./cells.ts";

const MAX_MEBIBYTES = 128;
const CUT_SHORT = "This RLE has no closing “!”, so it may have been cut short.";

/** The rule that the text of a `.rule` file defines. */
export const ruleNameIn = (table: string) => /^\s*@RULE\s+(\S+)/m.exec(table)?.[1];

/** Reads a pattern that was dropped or pasted, with the rule files that came with it. */
export async function readFile(file: File, ruleFiles: readonly File[]) {
  if ([file, ...ruleFiles].some(({ size }) => size > MAX_MEBIBYTES * 2 ** 20)) {
    throw new Error(`The file is larger than the limit of ${MAX_MEBIBYTES} MiB`);
  }
  if (file.type.startsWith("image/")) throw new Error("This is a picture: open it under Custom");
  const tables = await Promise.all(ruleFiles.map((each) => each.text()));
  const pattern = await readPattern(await file.arrayBuffer(), {
    marks: true,
    ruleFile: (name) => tables.findLast((table) => ruleNameIn(table) === name),
  });
  return {
    title: pattern.name ?? file.name,
    note: isCutShort(await file.text()) ? CUT_SHORT : undefined,
    start: await packCells(pattern),
    generation: String(pattern.generation),
  };
}

/** The engine reads such RLE as far as it goes, as Golly does. */
function isCutShort(text: string): boolean {
  const lines = text.replace(/^\s*#.*/gm, "");
  const header = lines.search(/^\s*x\s*=\s*\d/m);
  return header < 0
    ? /^[\s\dbo$]*$/.test(lines) && /[bo]/.test(lines)
    : !lines.includes("!", header);
}
