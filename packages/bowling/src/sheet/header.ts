import { FRAMES } from "../lane.ts";
import { plain } from "./cells.ts";
import { bowlerColumns, dateColumns, gameColumns, matching, numbered } from "./game-columns.ts";
import type { GameColumn } from "./game-columns.ts";

/** What each kind of column is called, in lower case without spaces. Earlier names win. */
const NAMES = {
  bowler: [
    /^(bowler|player|athlete)s?(name)?$|^nameof(bowler|player)$/,
    /^(full)?names?$|^(spieler|joueur|jugador|nom|nombre|nome|naam|namn|speler|spelare|giocatore|jogador)$/,
    /^(who|person|member|user(name)?|participant|(bowler|player)id)$/,
  ],
  firstName: [/^(bowler|player)?(first|given|fore)name$/],
  lastName: [/^(bowler|player)?(last|family|sur)name$/],
  date: [/^(game|match)?date(played|bowled|time)?$/, /^(day|when|timestamp|playedat|datum|fecha)$/],
  score: [
    /^scratch(score|total)?$|^(score|total)scratch$|^rawscore$/,
    /^(game|final|total|recorded)?scores?$/,
    /^(game|final|recorded)?total$|^final$/,
    /^(points|pts|punkte|puntos|puntuacion)$/,
  ],
  pinfall: [/^(total)?(pins|pinfall)$|^pins?total$/, /^(result|ergebnis)$/],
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
  gameId: [/^gameid$/],
  frame: [/^frame(no|num|number)?$/],
  ballNumber: [/^(roll|throw|shot|ball)(no|num|number)$/, /^(roll|throw|shot|ball)$/],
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
  readonly games: readonly GameColumn[];
  /** Where a row is one frame or ball, the columns of its marks. */
  readonly parts: readonly number[];
}

const FRAME = String.raw`(?:frame|frm|fr|f)?(\d\d?)(?:st|nd|rd|th)?(?:frame)?`;
const BALL = "(?:ball|throw|roll|shot|try|delivery|attempt|bowl|[btrsw])";
const DETAIL =
  "(?:is)?(split|foul|bowler|pinsleft|left|leave|standing|remaining|pins|score|total|)";
const BALL_COLUMN = new RegExp(String.raw`^${FRAME}(?:(?:${BALL}|_)(\d)|([abc]))?${DETAIL}$`);
const BALL_THEN_FRAME = new RegExp(String.raw`^${BALL}(\d)(?:frame|f)(\d\d?)`);
const ROLL_COLUMN = new RegExp(String.raw`^${BALL}(\d\d?)$`);
const BALL_OF_FRAME = new RegExp(`^(?:${BALL}[123]|(first|second|third)${BALL}?)$`);
const FILL_BALL = new RegExp(`^(?:(?:bonus|fill|extra)${BALL}|fill|extra|bonus)$`);
const PINS_DOWN =
  /^(pins?(down|hit|knocked(down)?|fall|count)?|knocked(down)?|marks?|result|rolls|balls|throws)$/;
/** The columns of a table of standings, whose totals and points are of many games. */
const GAME_COUNT = /^(games(played|bowled)?|gp|gms)$/;
const RECORD = /^(won|lost|wins|losses)$/;
const FEWEST_ROLLS = 12;
const MOST_ROLLS = 32;

/** `Frame 1 - Ball 2 (pins)` as `frame1ball2`, and `1.2` as `1_2`. */
function keyOf(cell: string): string {
  return plain(cell.slice(0, 100))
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

/** Reads a row as a header. Whether it is one shows in what it finds. */
export function readHeader(cells: readonly string[]): Header {
  const keys = numberFrames(cells.map(keyOf));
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
  const byBall = hasRolls || frames.length > 0;
  // Where every frame has its "Total", the game's is the last.
  if (byBall && columns.score !== undefined)
    columns.score = keys.lastIndexOf(keys[columns.score] ?? "");
  let games = gameColumns(cells, keys);
  const isByGame = games.length > 0 && columns.frame === undefined;
  const parts = byBall || isByGame ? [] : partColumns(keys, columns);
  // Beside the balls, these may as well be the pins without their bonuses, or a win or a loss.
  if (!byBall && columns.notation === undefined) columns.score ??= columns.pinfall;
  const isGameScore = /score|scratch$/.test(keys[columns.score ?? -1] ?? "score");
  const isStandings = keys.some(
    (key) => GAME_COUNT.test(key) || (RECORD.test(key) && columns.date === undefined),
  );
  if (!byBall && !isGameScore && isStandings) columns.score = undefined;

  if (games.length === 0 && bare.length > 1 && (columns.bowler ?? columns.date) !== undefined)
    games = bare.map((column) => ({ column }));
  if (games.length === 0 && (columns.notation ?? columns.frame) === undefined) {
    if (columns.bowler !== undefined)
      games = columns.score === columns.series ? dateColumns(cells) : [];
    else if ((columns.score ?? columns.firstName) === undefined) games = bowlerColumns(cells, keys);
  }
  if (byBall && /^(frames?)?$/.test(keys[0] ?? "")) columns.corner = 0;
  return {
    cells,
    columns,
    frames: hasRolls ? [] : frames,
    rolls: hasRolls ? longest.slice(0, MOST_ROLLS) : [],
    frameScores,
    games: byBall || parts.length > 0 ? [] : games,
    parts,
  };
}

/** Gives its frame to each of `Ball 1`, `Ball 2`, `Ball 1`…, and to a `Bonus` that follows them. */
function numberFrames(keys: readonly string[]): string[] {
  const ballOf = (key: string) => ROLL_COLUMN.exec(key)?.[1];
  const repeats = keys.filter((key) => ballOf(key) === "1").length === FRAMES;
  let frame = 0;
  const framed = keys.map((key) => {
    const ball = repeats ? ballOf(key) : undefined;
    if (ball === "1") frame++;
    return ball === undefined ? key : `f${frame}b${ball}`;
  });
  return framed.map((key, column) => {
    const [, frame, ball] = BALL_COLUMN.exec(framed[column - 1] ?? "") ?? [];
    return FILL_BALL.test(key) && frame === "10" && ball === "2" ? "f10b3" : key;
  });
}

function partColumns(keys: readonly string[], { frame, ballNumber, score }: Header["columns"]) {
  const pins = matching(keys, PINS_DOWN).slice(0, 1);
  // Beside a score, "Ball" is the one that was used.
  if (frame === undefined) return ballNumber !== undefined && score === undefined ? pins : [];
  // "first", "second" and "third" happen to sort as 1, 2 and 3 do.
  const balls = matching(keys, BALL_OF_FRAME).sort((a, b) =>
    (keys[a] ?? "").localeCompare(keys[b] ?? ""),
  );
  if (balls.length < 2) return pins;
  return balls.length > 2
    ? balls
    : [...balls, ...matching(keys, FILL_BALL).filter((at) => keys[at] !== "bonus")];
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
  const { columns, games, frameScores, parts } = header;
  const single = columns.score ?? columns.notation;
  return (
    hasBalls(header) || games.length + frameScores.length + parts.length > 0 || single !== undefined
  );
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
