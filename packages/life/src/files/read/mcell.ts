import { show } from "@parlour/kit";
import { boundsOf } from "../../pattern/measure.ts";
import type { Pattern } from "../../pattern/pattern.ts";
import { moved } from "../../pattern/with-rule.ts";
import { CONWAY } from "../syntax.ts";
import type { Draft } from "./draft.ts";
import { RunLengths } from "./run-lengths.ts";
import type { Line } from "./source.ts";

type Settings = Partial<Record<string, Line>>;

/** Reads the files of Mirek's Cellebration. */
export function readMcell(draft: Draft): Pattern {
  const { source } = draft;
  const settings: Settings = {};
  const isCells = (line: Line) => /^#L(?:\s|$)/.test(line.text);
  for (let line = source.lineFrom(0); line; line = source.lineAfter(line)) {
    const { text, at } = line;
    if (!text.startsWith("#")) throw source.unexpected(at, "a line that starts with #");
    const [tag = "", key] = /^#(GAME|GOLLY|RULE|BOARD|WRAP)\b\s*/.exec(text) ?? [];
    if (key) settings[key] ??= { text: text.slice(tag.length), at: at + tag.length };
    else if (/^#[DN](?:\s|$)/i.test(text)) draft.describe(line);
  }
  readRule(draft, settings);

  const runs = new RunLengths(draft, "a");
  let end = 0;
  for (let line = source.lineFrom(0); line; line = source.lineAfter(line)) {
    if (!isCells(line)) continue;
    end = line.at + line.text.length;
    const stop = runs.read(line.at + 2, end);
    if (stop < end) throw source.unexpected(stop, "a count, a cell (. or A to X) or $");
  }
  runs.checkComplete(end);

  const tree = draft.painted();
  const [grid, box] = [draft.rule.bounds, boundsOf(tree)];
  if (!grid || !box) return draft.finish(tree);
  // Where the margins cannot be equal, MCell has the larger one above and to the left.
  const centre = (side: number, size: bigint) =>
    (BigInt(side) + 1n - size) / 2n - BigInt(side >> 1);
  return draft.finish(
    moved(tree, centre(grid.width, box.width) - box.x, centre(grid.height, box.height) - box.y),
  );
}

function readRule(draft: Draft, { GAME, GOLLY, RULE, BOARD, WRAP }: Settings): void {
  const rule = GOLLY ?? RULE;
  // In another game, a rule that looks like one of ours means something else.
  if (GAME && !GOLLY && !/^(?:life|generations)$/i.test(GAME.text)) {
    const name = `${show(rule?.text ?? "")} of MCell's game ${show(GAME.text)}`;
    draft.refuseRule(`The rule ${name} is not supported: use Life or Generations`, GAME.at);
  }
  const size = BOARD && /^(\d+)\s*x\s*(\d+)$/i.exec(BOARD.text);
  if (size === null) throw draft.source.error(BOARD?.at ?? 0, "expected a size such as 300x200");
  if (WRAP && !/^[01]$/.test(WRAP.text)) throw draft.source.error(WRAP.at, "expected 0 or 1");
  const bounds = size ? `:${WRAP?.text === "1" ? "T" : "P"}${size.slice(1).join()}` : "";
  draft.setRule((rule?.text ?? CONWAY) + bounds, (rule ?? BOARD)?.at ?? 0);
}
