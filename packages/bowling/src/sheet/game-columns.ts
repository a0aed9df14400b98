import { isDate } from "./dates.ts";

/** A column that holds a whole game, and what its heading says of that game. */
export interface GameColumn {
  readonly column: number;
  /** Where its bowler is, on a row with several. */
  readonly bowlerColumn?: number | undefined;
  readonly bowler?: string;
  readonly date?: string;
}

const NUMBERED =
  /^(?:(?:score)?game|gm|g|score|week|wk|spiel|partie|juego)(\d+)(?:score|scratch|total)?$|^(\d+)(?:st|nd|rd|th)(?:game)?$/;
/** These head games only where there are two or more of a kind, and no column is the score. */
const COUNTED = [
  /^(game)?(one|two|three|four|five|six)$|^(first|second|third|fourth|fifth|sixth)(game)?$/,
  /^(round|match|string)\d+$/,
  /^game$/,
];
const SCORE = /^((bowler|player)(\d|[a-d]))?score$/;
const BOWLER = /^(bowler|player|name)(\d|[a-d])?(name)?$/;
const OCCASION = /^(date|day|(game|week|round)(no|num|number)?)$/;
const NO_NAME =
  /total|sum$|series|average|avg|^ave$|mean$|high|^low|best|strike|spare|split|^opens?$|gutter|foul|^lanes?|alley|location|venue|cent(er|re)|house|^ball|oil|pattern|^scor|name|note|comment|remark|winner|^(won|lost|wins|time|year|month|season|id|event|league|our|their|home|away)(score)?$|handicap|hdcp|team|^opp|pins|frame|^(game|week|round)|\d/;

/** The columns whose names have this form, in the order of the number in each. */
export function numbered(keys: readonly string[], form: RegExp): number[] {
  return keys
    .flatMap((key, column) => {
      const found = form.exec(key);
      return found ? [{ column, number: Number(found[1] ?? found[2]) }] : [];
    })
    .sort((a, b) => a.number - b.number)
    .map(({ column }) => column);
}

export function matching(keys: readonly string[], form: RegExp): number[] {
  return keys.flatMap((key, column) => (form.test(key) ? [column] : []));
}

/** The columns that are headed as games, each with its own bowler where the row has as many. */
export function gameColumns(cells: readonly string[], keys: readonly string[]): GameColumn[] {
  const bowlers = matching(keys, BOWLER);
  const scores = matching(keys, SCORE);
  let games = numbered(keys, NUMBERED);
  if (games.length === 0 && scores.length === 0)
    games = COUNTED.map((form) => matching(keys, form)).find(({ length }) => length > 1) ?? [];
  // A second "Score" further along is somebody else's, such as the opponent's.
  const areAlike = scores.slice(1).every((column) => cells[column] === cells[column - 1]);
  if (games.length === 0 && scores.length > 1 && (areAlike || scores.length === bowlers.length))
    games = scores;
  // "Bowler" beside "Name" is one person's number and name.
  const kinds = new Set(bowlers.map((column) => keys[column]?.replace(/\d|[a-d]$/, "")));
  if (bowlers.length < 2 || kinds.size > 1 || games.length % bowlers.length > 0)
    return games.map((column) => ({ column }));
  const each = games.length / bowlers.length;
  return games
    .sort((a, b) => a - b)
    .map((column, at) => ({ column, bowlerColumn: bowlers[Math.floor(at / each)] }));
}

/** Beside a column of bowlers, the columns that are headed by the day of their games. */
export function dateColumns(cells: readonly string[]): GameColumn[] {
  return cells.flatMap((date, column) => (isDate(date) ? [{ column, date }] : []));
}

/** Beside a column of dates or game numbers, the columns that are headed by a bowler. */
export function bowlerColumns(cells: readonly string[], keys: readonly string[]): GameColumn[] {
  if (!keys.some((key) => OCCASION.test(key))) return [];
  const named = keys.flatMap((key, column) =>
    key === "" || OCCASION.test(key) || NO_NAME.test(key)
      ? []
      : [{ column, bowler: (cells[column] ?? "").replace(/('s)?[ _]score$/i, "") }],
  );
  return named.length > 1 ? named : [];
}
