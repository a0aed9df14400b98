// The only step that guesses: it finds a tab's headers, and the layout of the rows under each.
import { createLane, FRAMES } from "../../lane.ts";
import type { VariantName } from "../../variants.ts";
import { isRemark } from "../cells.ts";
import { cellsOf, guessSeparator, textOf, type Row } from "../csv.ts";
import { givenRole, isFreeText, SCORE_ROLES, withRoles } from "../layout.ts";
import type { Fillers, GivenRoles, TableLayout } from "../layout.ts";
import { isScored, type Result } from "../read/result.ts";
import { readTable } from "../read/table.ts";
import type { Tab } from "../rows.ts";
import { guessColumns } from "./columns.ts";
import { guessLines } from "./lines.ts";

/** The rows of a table that its layout is guessed from. */
const MAX_SAMPLE = 500;
/** A cell of marks, or a number that heads no frame, ball or week. */
const DATA =
  /(^|[,;\t|]|\s\s)\s*"?(\d{3}|[6-9]\d|0|x|\d[/-]|-\d|--)"?\s*($|[,;\t|]|\s\s)|(\s[\dx/-]{1,2}){6}(?<=[x/].{0,15})/i;

interface Header {
  readonly row: Row;
  readonly separator: string | undefined;
  headings: readonly string[];
  firstLine: number;
  readonly isByBowler: boolean;
  readonly rows: Row[];
}

const hasMarks = (result: Result | undefined) => isScored(result) && result.game !== undefined;

export function guessTables(tab: Tab, given: GivenRoles, variant: VariantName): TableLayout[] {
  const above: Row[] = [];
  const headers: Header[] = [];
  for (const row of tab.rows) {
    const text = textOf(row);
    const last = headers.at(-1);
    if (last?.rows.length === 0 && stack(last, row, variant)) continue;
    if (last && text === textOf(last.row)) continue;
    const header = DATA.test(text) ? undefined : asHeader(row, headers, given, variant);
    const rows = last?.rows ?? above;
    if (header) headers.push(header);
    else if (rows.length < MAX_SAMPLE && !isRemark(text)) rows.push(row);
  }

  const tables = headers.map((header) => ({
    rows: header.rows,
    layout: underHeader(header, given, variant),
  }));
  if (above.length > 0) tables.unshift({ rows: above, layout: guessLines(above, variant) });
  // What stands above the first table of games is its title, unless there are balls in it.
  const first = tables.findIndex(({ layout, rows }) =>
    isFreeText(layout)
      ? gamesIn({ ...layout, fillers: "unknown" }, rows, variant).some(hasMarks)
      : layout.kind !== "unknown" && rows.length > 0,
  );
  return tables
    .slice(first < 0 ? Math.max(0, tables.length - 1) : first)
    .map(({ layout, rows }) => ({
      ...(tab.name !== undefined && { sheet: tab.name }),
      ...withFillers(headers.length === 0 ? withRoles(layout, given) : layout, rows, variant),
    }));
}

function asHeader(
  row: Row,
  earlier: readonly Header[],
  given: GivenRoles,
  variant: VariantName,
): Header | undefined {
  if (!/\p{L}{2}|\p{L}\d|1.*2.*3/u.test(textOf(row)) && Object.keys(given).length === 0)
    return undefined;
  const separator = guessSeparator([row]);
  const headings = cellsOf(row, separator) ?? [];
  // A header has no numbers but 1, 2, 3 and so on, each once.
  const numbers = headings.filter((cell) => /^\d+$/.test(cell)).map(Number);
  if (new Set(numbers).size < numbers.length || numbers.some((each) => each > numbers.length))
    return undefined;

  const isNamed = headings.some((heading) => heading !== "" && givenRole(given, heading, -1));
  const { kind, columns } = guessColumns(headings, [], {}, variant);
  const roles = columns.map(({ role }) => role).filter((role) => role !== "other");
  const isByBowler = roles.includes("bowlerScore");
  const last = earlier.at(-1);
  // A row of "Week 1, Owls, Ann, absent" has words that headings have too.
  const isLabelled = roles.some((role) =>
    ["bowler", "firstName", "date", "week", "gameNumber", "frameNumber"].includes(role),
  );
  const areKnown =
    roles.length > 1 &&
    (isLabelled ||
      (!roles.includes("absent") && 2 * roles.length > headings.filter(Boolean).length));
  const isUnderWay = earlier.some(({ rows }) => rows.length > 0);
  // "League, week 3" is a title, but "Lane, Score" is a header. Among games a header must show more,
  // and as any words could be names, a stray row of them never ends a table of another kind.
  const isEnough = isUnderWay
    ? (areKnown || (kind === "summary" && roles.length > 0)) &&
      (!isByBowler ||
        last?.isByBowler === true ||
        last?.rows.length === 0 ||
        roles.includes("date"))
    : areKnown ||
      columns.some(
        ({ role, heading }) =>
          ["bowler", "date", "notation", "score"].includes(role) && !/\d/.test(heading),
      );
  if (!isNamed && (!isEnough || headings.filter(Boolean).length < 2)) return undefined;
  return { row, separator, headings, firstLine: row.line + 1, isByBowler, rows: [] };
}

/** Joins a second row to a header, if it names the balls of the frames above it. */
function stack(header: Header, row: Row, variant: VariantName): boolean {
  const lower = cellsOf(row, header.separator) ?? [];
  const upper = guessColumns(header.headings, [], {}, variant).columns;
  if (!upper.some(({ frame }) => frame !== undefined)) return false;
  const headings = Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const { heading = "", frame } = upper[at] ?? {};
    const below = lower[at] ?? "";
    return frame !== undefined && /^(\D*[123]|[abc]|first|second|third)\D*$/i.test(below)
      ? `F${frame} ${below.replace(/(?<=\d)(st|nd|rd)/, "")}`
      : heading || below;
  });
  const { columns } = guessColumns(headings, [], {}, variant);
  const balls = columns.filter(
    ({ role, heading }, at) => role === "ball" && heading !== upper[at]?.heading,
  );
  if (balls.length <= 2 * FRAMES || balls.some(({ heading }) => heading === "")) return false;
  [header.headings, header.firstLine] = [headings, row.line + 1];
  return true;
}

function underHeader(
  { row, separator, headings, firstLine, rows }: Header,
  given: GivenRoles,
  variant: VariantName,
): TableLayout {
  const sample = rows.map((each) => cellsOf(each, separator) ?? []);
  const guess = guessColumns(headings, sample, given, variant);
  const layout = {
    headerLine: row.line,
    firstLine,
    ...(separator !== undefined && { separator }),
    ...guess,
  };
  const scores = guess.columns.filter(
    ({ role }) => SCORE_ROLES.includes(role) || role === "notation",
  );
  const mayBeTitle =
    guess.kind === "unknown" ||
    (guess.kind === "games" && scores.length === 1 && scores[0]?.role === "score");
  if (
    !mayBeTitle ||
    Object.keys(given).length > 0 ||
    gamesIn(layout, rows.slice(0, 1), variant).some(hasMarks)
  )
    return layout;
  // Over plain lines of marks, "Name, Score" says no more than a title does.
  const lines = { ...guessLines(rows.slice(0, 1), variant), fillers: "unknown" } as const;
  if (!gamesIn(lines, rows.slice(0, 1), variant).some(hasMarks)) return layout;
  return { ...guessLines(rows, variant), headerLine: row.line };
}

function gamesIn(layout: TableLayout, rows: readonly Row[], variant: VariantName) {
  return Array.from(readTable({ layout, rows, variant }), ({ results }) => results[0]);
}

/** Sees whether lists of balls have a 0 after a strike, by the games that are legal only one way. */
function withFillers(layout: TableLayout, rows: readonly Row[], variant: VariantName): TableLayout {
  if (!["lines", "ball-lines", "rolls", "ball-rows"].includes(layout.kind)) return layout;
  const read = (fillers: Fillers) => gamesIn({ ...layout, fillers }, rows, variant);
  const [straight, padded] = [read("none"), read("zeros")];
  const { rack } = createLane(variant);
  const hasStrike = (result: Result | undefined) =>
    isScored(result) && !!result.game?.balls.slice(0, -3).includes(rack);
  const isPadded = padded.some((result, at) => hasStrike(result) && !isScored(straight[at]));
  const isStraight = straight.some((result, at) => hasStrike(result) && !isScored(padded[at]));
  if (isPadded === isStraight)
    return { ...layout, fillers: isPadded || layout.kind !== "lines" ? "unknown" : "none" };
  return { ...layout, fillers: isPadded ? "zeros" : "none" };
}
