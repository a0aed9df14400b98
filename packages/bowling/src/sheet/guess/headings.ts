// What headings are called. Each is matched whole, in lower case and without spaces or accents.
import { FRAMES } from "../../lane.ts";
import { plain } from "../cells.ts";
import type { Column, ColumnRole } from "../layout.ts";

/** The roles that one column has at most. Earlier names win. */
export const NAMES = {
  bowler: [
    /^(bowler|player|athlete)s?(name)?$|^nameof(bowler|player)$/,
    /^(full)?names?$|^(spieler|joueur|jugador|nom|nombre|nome|naam|namn|speler|spelare|giocatore|jogador)$/,
    /^(who|person|member|user(name)?|participant|(bowler|player)id)$/,
  ],
  firstName: [/^(bowler|player)?(first|given|fore)name$/],
  lastName: [/^(bowler|player)?(last|family|sur)name$/],
  date: [/^(game|match)?date(played|bowled|time)?$/, /^(day|when|timestamp|playedat|datum|fecha)$/],
  variant: [/^variant$/],
  leaves: [/^leaves$/],
  week: [/^(week|wk)(no|num|number)?$/, /^(round|night|session)$/],
  bowledInWeek: [/^bowled(in|on)(week)?$/],
  team: [/^team(name)?$/, /^team(no|num|number)$/],
  opponent: [/^(opponents?|opp|opposing|opposition)(team|name)?$|^(vs|versus|against)$/],
  absent: [/^(is)?(absent|blind)(ee)?$/],
  enteringAverage: [/^(entering|entry|book|starting|start)(average|avg|ave)$/],
  average: [/^averageinforce$/, /^(current|league)?(average|avg|ave)$/],
  handicap: [/^(handicap|hdcp|hcp|hdc|hcap)((per|a)?game)?$/],
  gameId: [/^gameid$/],
  frameNumber: [/^frame(no|num|number)?$/],
} satisfies Partial<Record<ColumnRole, RegExp[]>>;

export const GAME_NUMBER = /^game(no|num|number)?$/;
export const NOTATION = [
  /^(game)?notation$/,
  /^(game|score)?(line|marks|frames|rolls|balls|throws|card|string)$/,
];
export const SCORE = [
  /^scratch(score|total)?$|^(score|total)scratch$|^rawscore$/,
  /^(game|final|recorded)?scores?$/,
];
/** These are a game's score only in a table that does not summarise games. */
export const TOTAL = [
  /^(game|final|recorded)?total(scores?)?$|^final$/,
  /^(points|pts|punkte|puntos|puntuacion)$/,
];
/** Beside balls, these may as well be the pins without their bonuses, or a win or a loss. */
export const PINFALL = [/^(total)?(pins|pinfall)$|^pins?total$/, /^(result|ergebnis)$/];
export const SERIES = [
  /^(scratch|scr)?series(total|scratch)?$|^(ss|ser|scratch(total)?|totalscratch)$/,
  /^(total(pins)?|tot|pins|pinfall)$/,
];
export const GAME_COUNT = /^(games(played|bowled)?|gp|gms|(no|number)ofgames)$/;
export const OF_MANY_GAMES = /^(high|low|best)(est)?(game|score|series)$|^h[gs]$/;
export const STANDINGS = /^(won|lost|wins|losses|average|avg|ave|high|low)$/;

export const NUMBERED_GAME =
  /^(?:(?:score)?game|gm|g|score|week|wk|spiel|partie|juego)(\d+)(?:score|scratch|total)?$|^(\d+)(?:st|nd|rd|th)(?:game)?$/;
/** These head games only where there are two or more of a kind, and no column is the score. */
export const COUNTED_GAMES = [
  /^(game)?(one|two|three|four|five|six)$|^(first|second|third|fourth|fifth|sixth)(game)?$/,
  /^(round|match|string)\d+$/,
  /^game$/,
];
export const PLAYER = /^(bowler|player|name)(\d|[a-d])?(name)?$/;
export const PLAYER_SCORE = /^((bowler|player)(\d|[a-d]))?score$/;

const FRAME = String.raw`(?:frame|frm|fr|f)?(\d\d?)(?:st|nd|rd|th)?(?:frame)?`;
const BALL = "(?:ball|throw|roll|shot|try|delivery|attempt|bowl|[btrsw])";
const DETAIL =
  "(?:is)?(split|foul|bowler|pinsleft|left|leave|standing|remaining|pins|score|total|)";
const FRAME_COLUMN = new RegExp(String.raw`^${FRAME}(?:(?:${BALL}|_)(\d)|([abc]))?${DETAIL}$`);
const BALL_THEN_FRAME = new RegExp(String.raw`^${BALL}(\d)(?:frame|f)(\d\d?)`);
export const ROLL = new RegExp(String.raw`^${BALL}(\d\d?)$`);
export const BALL_OF_FRAME = [1, 2, 3].map(
  (ball) =>
    new RegExp(`^(${BALL}${ball}|${["", "first", "second", "third"][ball] ?? ""}${BALL}?)$`),
);
export const FILL_BALL = new RegExp(`^(?:(?:bonus|fill|extra)${BALL}|fill|extra)$`);
export const BALL_NUMBER = [/^(roll|throw|shot|ball)(no|num|number)$/, /^(roll|throw|shot|ball)$/];
export const PINS_DOWN =
  /^(pins?(down|hit|knocked(down)?|fall|count)?|knocked(down)?|marks?|result|rolls|balls|throws)$/;

const NO_NAME =
  /\b(totals?|sum|series|average|avg|ave|mean|high(est)?|low(est)?|best|strikes?|spares?|splits?|opens?|gutters?|fouls?|lanes?|alley|location|venue|cent(er|re)|house|balls?|oil|pattern|scorer|name|notes?|comments?|remarks?|winner|won|lost|wins|time|year|month|season|id|event|league|our|their|home|away|handicap|hdcp|team|opp(onent)?s?|pins|frames?|games?|week|round|fees?|cost|paid)\b|\d/;

/** Whether a heading could be a person's name, as Lowell could and Low Game could not. */
export function mayBeName(heading: string): boolean {
  const words = heading.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ").toLowerCase();
  return /\p{L}/u.test(words) && !NO_NAME.test(words);
}

/** `Frame 1 - Ball 2 (pins)` as `frame1ball2`, and `1.2` as `1_2`. */
function keyOf(heading: string): string {
  // An apostrophe marks a heading as mere text, and `9 /` is no number.
  if (/^'|^\d ?[/-]$/.test(heading)) return "'";
  return plain(heading.slice(0, 100))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\D)\s*\(\D*\)$/, (aside) =>
      /scratch|handicap|hdcp|hcp/.test(aside) ? aside : "",
    )
    .replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0")
    .replace(/[^\p{L}\d\0]/gu, "")
    .replaceAll("\0", "_")
    .replace(/(?<=\d)(first|second|third|fill|bonus)(ball|roll|throw)?/, (_, word: string) =>
      word === "first" ? "b1" : word === "second" ? "b2" : "b3",
    )
    .replace(BALL_THEN_FRAME, "f$2b$1")
    .replace(/^(split|left|leave)((?:frame|f)?\d.*)$/, "$2$1");
}

/** Also gives its frame to each of `Ball 1`, `Ball 2`, `Ball 1`…, and to a `Bonus` after them. */
export function keysOf(headings: readonly string[]): string[] {
  const keys = headings.map(keyOf);
  const repeats = keys.filter((key) => ROLL.exec(key)?.[1] === "1").length === FRAMES;
  let frame = 0;
  for (const [index, key] of keys.entries()) {
    const ball = repeats ? ROLL.exec(key)?.[1] : undefined;
    if (ball === "1") frame++;
    if (ball !== undefined) keys[index] = `f${frame}b${ball}`;
    const isFill = key === "bonus" || FILL_BALL.test(key);
    if (isFill && /^\D*10\D+2$/.test(keys[index - 1] ?? "")) keys[index] = "f10b3";
  }
  return keys;
}

type Place = Required<Pick<Column, "role" | "frame">> & Pick<Column, "ball">;

const DETAIL_ROLES: Record<string, ColumnRole> = {
  split: "split",
  foul: "foul",
  bowler: "ballBowler",
};

/** The columns that belong to a frame, by index: none of a kind unless all ten frames have one. */
export function frameColumns(keys: readonly string[]): Map<number, Place> {
  const places = new Map<number, Place>();
  const marked = new Set<string>();
  const found = keys.map((key) => FRAME_COLUMN.exec(key) ?? []);
  // Columns with no word after the ball come first: without them, "pins" is the pins that fell.
  for (const [index, [, number, digit, letter, detail = ""]] of [...found.entries()].sort(
    ([, a], [, b]) => +!!a[4] - +!!b[4],
  )) {
    const frame = Number(number);
    const ball = Number(digit ?? (letter && "abc".indexOf(letter) + 1));
    // Fill balls may stand as frames 11 and 12.
    if (!(frame >= 1 && frame <= FRAMES + 2) || ball < 1 || ball > 3) continue;
    const isScore = detail === "score" || detail === "total";
    const slot = `${frame}.${ball || 1}`;
    let role = DETAIL_ROLES[detail];
    if (isScore && !ball) role = frame <= FRAMES ? "frameScore" : "other";
    else if (marked.has(slot)) role ??= detail === "" || isScore ? "other" : "pinsLeft";
    role ??= ball ? "ball" : "frame";
    if (role === "ball" || role === "frame") marked.add(slot);
    if (role !== "other") places.set(index, { role, frame, ...(ball > 0 && { ball }) });
    // A frame's name in a merged cell leaves the headings of its other balls blank.
    for (let next = 1; role === "frame" && next < 3 && keys[index + next] === ""; next++) {
      places.set(index, { role: "ball", frame, ball: 1 });
      places.set(index + next, { role: "ball", frame, ball: next + 1 });
    }
  }
  const scores = [...places.values()].filter(({ role }) => role === "frameScore");
  const hasMarks = Array.from({ length: FRAMES }, (_, at) => marked.has(`${at + 1}.1`)).every(
    Boolean,
  );
  return new Map(
    [...places].filter(([, { role }]) =>
      role === "frameScore" ? scores.length === FRAMES : hasMarks,
    ),
  );
}
