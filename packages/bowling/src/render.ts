import { checkOptions, show } from "@parlour/kit";
import { BowlingError } from "./error.ts";
import type { Game } from "./game.ts";
import { isMatch, replayMatch, type Match } from "./match.ts";
import { renderHtml } from "./render-html.ts";
import { renderText } from "./render-text.ts";
import { scorecard, type NamedScorecard } from "./scorecard.ts";
import type { Variant } from "./variants.ts";

/** How a score sheet is drawn. */
export interface RenderOptions {
  /** `"text"` by default. `"html"` is one table that needs no style sheet. */
  readonly format?: "text" | "html" | undefined;
}

/** The score sheet of a game or match, as text or as an HTML table with its splits circled. */
export function renderScorecard(
  state: Game<Variant> | Match<Variant>,
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- With one signature, `map(renderScorecard)` would not compile.
  options: RenderOptions | undefined,
): string;
/** The score sheet of a game or match as lines of text. A split stands in brackets. */
export function renderScorecard(state: Game<Variant> | Match<Variant>): string;
export function renderScorecard(state: Game<Variant> | Match<Variant>, options?: unknown): string {
  // `games.map(renderScorecard)` passes an index here.
  const given = typeof options === "number" ? undefined : options;
  const { format = "text" } = checkOptions(BowlingError, given, ["format"]);
  if (format === "text") return renderText(cardsOf(state));
  if (format === "html") return renderHtml(cardsOf(state));
  const message = `format must be "text" or "html", not ${show(format)}`;
  throw new BowlingError("INVALID_ARGUMENT", message);
}

function cardsOf(state: Game<Variant> | Match<Variant>): NamedScorecard[] {
  if (!isMatch(state)) return [scorecard(state)];
  replayMatch(state);
  return state.sides.map(({ name, game }) => ({
    ...scorecard(game),
    name: printable(name.trim()),
  }));
}

/** Shows controls, line breaks and direction overrides as a sign, so a name cannot drive a terminal. */
export function printable(name: string): string {
  return name.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}
