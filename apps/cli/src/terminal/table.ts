import stringWidth from "string-width";
import { colour } from "./colour.ts";
import { safeText } from "./text.ts";

type Cell = string | number;

/** Lays out rows under a heading. The first `textColumns` align left, and the rest right. */
export function formatTable(
  heading: readonly string[],
  rows: readonly (readonly Cell[])[],
  textColumns = 1,
): string {
  const cells = [heading, ...rows].map((row) =>
    row.map((cell) => {
      const text = safeText(String(cell));
      return { text, width: /^[ -~]*$/.test(text) ? text.length : stringWidth(text) };
    }),
  );
  const widths = heading.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.width ?? 0), 0),
  );
  const lines = cells.map((row) =>
    row
      .map(({ text, width }, column) => {
        const gap = " ".repeat((widths[column] ?? width) - width);
        return column < textColumns ? text + gap : gap + text;
      })
      .join("  ")
      .trimEnd(),
  );
  return lines.map((line, index) => (index === 0 ? colour.bold(line) : line)).join("\n");
}
