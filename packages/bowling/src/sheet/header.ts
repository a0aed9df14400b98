import { FRAMES } from "../lane.ts";
import { plain } from "./cells.ts";

/** What each kind of column is called, in lower case without spaces. Earlier names win. */
const NAMES = {
  bowler: [
    /^(bowler|player|athlete)s?(name)?$/,
    /^(full)?names?$|^(spieler|joueur|jugador|nom|nombre|nome|naam|namn)$/,
    /^(who|person|member|user(name)?|participant|(bowler|player)id)$/,
  ],
  firstName: [/^(first|given|fore)name$/],
  lastName: [/^(last|family|sur)name$/],
  date: [/^(game|match)?date(played|bowled|time)?$/, /^(day|when|timestamp|playedat|datum|fecha)$/],
  score: [
    /^scratch(score|total)?$/,
    /^(game|final|total|recorded)?scores?$/,
    /^(game|final|recorded)?total$|^final$/,
    /^(points|pts|punkte|puntos|puntuacion)$/,
  ],
  pinfall: [/^(total)?(pins|pinfall)$/, /^(result|ergebnis)$/],
  notation: [
    /^(game)?notation$/,
    /^(game|score)?(line|marks|frames|rolls|balls|throws|card|string)$/,
  ],
  series: [/^(scratch)?series(total)?$/, /^total(pins)?$/],
  handicap: [/handicap|hdcp|hcp|hdc/],
  variant: [/^variant$/],
  leaves: [/^leaves$/],
  week: [/^(week|wk)(no|num|number)?$/, /^(round|night|session)$/],
  team: [/^team(name)?$/, /^team(no|num|number)$/],
  opponent: [/^(opponents?|opp|opposing|opposition)(team|name)?$|^(vs|versus|against)$/],
  enteringAverage: [/^(entering|entry|book|starting|start)(average|avg|ave)$/],
  gameNumber: [/^game(no|num|number)?$/],
  frame: [/^frame(no|num|number)?$/],
};

/** The `corner` is a first column with no name of its own, which may hold the bowlers. */
type Role = keyof typeof NAMES | "corner";

/** The columns that belong to one ball, or to one frame if it has a single cell. */
interface BallColumns {
  marks?: number;
  split?: number;
  foul?: number;
  left?: number;
  bowler?: number;
}

/** Which column holds what. */
export interface Header {
  readonly cells: readonly string[];
  readonly columns: Partial<Record<Role, number>>;
  /** For each frame, the columns of each of its balls. Empty unless all ten frames are there. */
  readonly frames: readonly (readonly BallColumns[])[];
  /** Columns of balls that are numbered straight through the game. */
  readonly rolls: readonly number[];
  /** Columns of the score at, or of, each frame. */
  readonly frameScores: readonly number[];
  /** Columns that each hold a whole game. */
  readonly games: readonly number[];
}

const FRAME = String.raw`(?:frame|frm|fr|f)?(\d\d?)(?:st|nd|rd|th)?(?:frame)?`;
const BALL = "(?:ball|throw|roll|shot|try|delivery|attempt|bowl|[btrsw])";
const DETAIL =
  "(?:is)?(split|foul|bowler|pinsleft|left|leave|standing|remaining|pins|score|total|)";
const BALL_COLUMN = new RegExp(String.raw`^${FRAME}(?:(?:${BALL}|_)(\d)|([abc]))?${DETAIL}$`);
const BALL_THEN_FRAME = new RegExp(String.raw`^${BALL}(\d)(?:frame|f)(\d\d?)`);
const ROLL_COLUMN = new RegExp(String.raw`^${BALL}(\d\d?)$`);
const GAME_COLUMN =
  /^(?:game|gm|g|score|week|wk|spiel|partie|juego)(\d+)(?:score|scratch|total)?$|^(\d+)(?:st|nd|rd|th)(?:game)?$/;
const FEWEST_ROLLS = 12;
const MOST_ROLLS = 32;

/** `Frame 1 - Ball 2 (pins)` as `frame1ball2`, and `1.2` as `1_2`. */
function keyOf(cell: string): string {
  return plain(cell.slice(0, 100))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\D)\s*\(\D*\)$/, "")
    .replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0")
    .replace(/[^\p{L}\d\0]/gu, "")
    .replaceAll("\0", "_")
    .replace(/(?<=\d)(first|second|third|fill|bonus)(ball|roll|throw)?/, (_, word: string) =>
      word === "first" ? "b1" : word === "second" ? "b2" : "b3",
    )
    .replace(BALL_THEN_FRAME, "f$2b$1")
    .replace(/^(split|left|leave)((?:frame|f)?\d.*)$/, "$2$1");
}

/** Reads a row as a header. Whether it is one shows in what it finds. */
export function readHeader(cells: readonly string[]): Header {
  const keys = cells.map(keyOf);
  const columns: Header["columns"] = {};
  for (const [role, names] of Object.entries(NAMES)) {
    const found = names
      .map((name) => keys.findIndex((key) => name.test(key)))
      .find((at) => at >= 0);
    if (found !== undefined) columns[role as Role] = found;
  }
  const { frames, frameScores } = frameColumns(keys);
  const rolls = numbered(keys, ROLL_COLUMN);
  const bare = numbered(keys, /^(\d\d?)$/);
  const longest = rolls.length > bare.length ? rolls : bare;
  // Bare numbers head balls if there are more than a game has frames, and games if fewer.
  const hasRolls = rolls.length >= FEWEST_ROLLS || bare.length > FEWEST_ROLLS;
  let games = numbered(keys, GAME_COLUMN);
  if (games.length === 0 && bare.length > 1 && (columns.bowler ?? columns.date) !== undefined)
    games = bare;
  const byBall = hasRolls || frames.length > 0;
  // Beside the balls, these may as well be the pins without their bonuses, or a win or a loss.
  if (!byBall && columns.notation === undefined) columns.score ??= columns.pinfall;
  if (byBall && /^(frames?)?$/.test(keys[0] ?? "")) columns.corner = 0;
  return {
    cells,
    columns,
    frames: hasRolls ? [] : frames,
    rolls: hasRolls ? longest.slice(0, MOST_ROLLS) : [],
    frameScores,
    games: byBall ? [] : games,
  };
}

/** The columns whose names have this form, in the order of the number in each. */
function numbered(keys: readonly string[], form: RegExp): number[] {
  return keys
    .flatMap((key, column) => {
      const found = form.exec(key);
      return found ? [{ column, number: Number(found[1] ?? found[2]) }] : [];
    })
    .sort((a, b) => a.number - b.number)
    .map(({ column }) => column);
}

function frameColumns(keys: readonly string[]): Pick<Header, "frames" | "frameScores"> {
  // Fill balls may stand as frames 11 and 12.
  const frames = Array.from({ length: FRAMES + 2 }, (): BallColumns[] => []);
  const frameScores: number[] = [];
  for (const [column, key] of keys.entries()) {
    const [, frame, digit, letter, detail = ""] = BALL_COLUMN.exec(key) ?? [];
    const balls = frames[Number(frame) - 1];
    const named = digit ?? (letter && "abc".indexOf(letter) + 1);
    const ball = Number(named ?? 1) - 1;
    if (!balls || ball < 0 || ball > 2) continue;
    if (detail === "score" || detail === "total") {
      if (named === undefined && Number(frame) <= FRAMES) frameScores[Number(frame) - 1] = column;
      else if (named !== undefined) (balls[ball] ??= {}).marks ??= column;
    } else if (detail === "split" || detail === "foul" || detail === "bowler") {
      (balls[ball] ??= {})[detail] = column;
    } else if (detail !== "") (balls[ball] ??= {}).left = column;
    else {
      const own = (balls[ball] ??= {});
      if (named !== undefined || own.marks === undefined) own.marks = column;
      // A frame's name in a merged cell leaves the headings of its other balls blank.
      for (let next = 1; named === undefined && next < 3 && keys[column + next] === ""; next++) {
        (balls[next] ??= {}).marks ??= column + next;
      }
    }
  }
  const complete = frames.map((balls) =>
    // With no other column for a ball, one called "pins" is the pins that fell.
    Array.from(balls, (ball: BallColumns | undefined): BallColumns =>
      ball?.marks === undefined ? { ...ball, marks: ball?.left, left: undefined } : ball,
    ),
  );
  const hasMarks = (balls: readonly BallColumns[]) => balls[0]?.marks !== undefined;
  return {
    frames: complete.slice(0, FRAMES).every(hasMarks) ? complete.filter(hasMarks) : [],
    frameScores: Object.keys(frameScores).length === FRAMES ? frameScores.slice(0, FRAMES) : [],
  };
}

export function hasBalls({ frames, rolls }: Header): boolean {
  return frames.length > 0 || rolls.length > 0;
}

export function hasScores(header: Header): boolean {
  const { columns, games, frameScores } = header;
  const single = columns.score ?? columns.notation;
  return hasBalls(header) || games.length + frameScores.length > 0 || single !== undefined;
}

/** The header that two rows make together, if the lower names the balls of the frames above it. */
export function stackHeaders(upper: Header, lower: readonly string[]): Header | undefined {
  const cells = Array.from(
    { length: Math.max(upper.cells.length, lower.length) },
    (_, column) => [upper.cells[column], lower[column]].find(Boolean) ?? "",
  );
  for (const [frame, balls] of upper.frames.entries()) {
    for (const { marks } of balls) {
      if (marks === undefined) continue;
      if (!lower[marks]) return undefined;
      cells[marks] = `F${frame + 1} ${lower[marks]}`;
    }
  }
  const stacked = readHeader(cells);
  const counts = stacked.frames.map((balls) => balls.filter((ball) => ball.marks !== undefined));
  return counts[FRAMES - 1]?.length === 3 && counts.every(({ length }) => length > 1)
    ? stacked
    : undefined;
}
