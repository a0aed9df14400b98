import { show } from "@parlour/kit";
import type { LeagueEntry } from "../league/entry.ts";
import { plain, readName, sheetFault } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { attempt, isFailed, isScored, type Result } from "./result.ts";
import type { SheetInput, SheetOptions } from "./source.ts";
import { survey, type Findings } from "./survey.ts";

/** What a league's sheet holds. */
export interface LeagueSheet extends Findings {
  /** One for each bowler in each match, ready for `standings`. */
  readonly entries: readonly LeagueEntry[];
}

type Games = LeagueEntry["games"][number][];

const VACANCY = /^(vacant|vacancy)( ?\d)?$/i;
const NO_COLUMNS =
  "A league's sheet needs a header with Week (or Date), Team, Opponent, Bowler, and Game 1, Game 2 and so on";

/** Gives each name the spelling that it first had, so that `owls` and `Owls.` are one team. */
function speller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
}

/**
 * Reads a sheet of week, team, opponent, bowler and games. A row holds a bowler's series, or one
 * game of it in any layout that `readSheet` takes.
 */
export function readLeague(input: SheetInput, options?: SheetOptions): LeagueSheet {
  const entries = new Map<string, LeagueEntry & { games: Games }>();
  const spell = speller();
  let weekKind: string | undefined;
  const missed = { rows: 0 };

  const findings = survey(input, options, (reading, { dateOf, complain }) => {
    const { league, results, line } = reading;
    if (results.length === 0 || (!league && results.some(isFailed))) return;
    if (league?.opponent === undefined) {
      missed.rows++;
      complain(NO_COLUMNS);
      return;
    }
    const entry = attempt(() => {
      const week = weekOf(reading, dateOf);
      if ((weekKind ??= typeof week) !== typeof week) {
        throw sheetFault("Weeks must be all numbers or all dates");
      }
      return { week, ...namesOf(reading, spell), ...enteringAverageOf(reading) };
    });
    if (isFailed(entry)) {
      complain(entry.problem);
      return;
    }
    const isVacancy = VACANCY.test(entry.bowler);
    const games = gamesOf(results, isVacancy);
    if (games.includes(null) && !results.some(isFailed)) {
      complain("A game has no score: give it, or write absent or vacant");
    }

    const isSeries = results.length > 1;
    const key = JSON.stringify([
      entry.week,
      entry.team,
      entry.opponent,
      entry.bowler,
      isVacancy && isSeries && line,
    ]);
    const earlier = entries.get(key);
    if (!earlier) entries.set(key, { ...entry, games });
    else if (isSeries) complain(`${show(entry.bowler)} already has a row in this match`);
    else earlier.games.push(...games);
  });
  if (entries.size === 0 && missed.rows > 0) throw sheetFault(NO_COLUMNS);
  return { entries: [...entries.values()], ...findings };
}

function weekOf({ league, date }: Reading, dateOf: (text: string) => string | undefined) {
  const written = league?.week ?? date ?? "";
  const number = /^(?:week|wk|w)?[\s.#]*(\d{1,4})$/i.exec(plain(written))?.[1];
  const week = number === undefined ? dateOf(written) : Number(number);
  if (week !== undefined) return week;
  throw sheetFault(
    `The week must be a number or a date that names one day for certain, not ${show(written)}`,
  );
}

function namesOf({ league, bowler }: Reading, spell: (name: string) => string) {
  const team = readName(plainNumber(league?.team));
  const opponent = readName(plainNumber(league?.opponent));
  if (team === undefined) throw sheetFault("The row has no team");
  if (bowler === undefined)
    throw sheetFault("The row has no bowler: write Vacant for an empty place");
  if (opponent === undefined)
    throw sheetFault("The row has no opponent: write Bye if there was none");
  const isBye = /^bye$/i.test(opponent);
  return { team: spell(team), ...(!isBye && { opponent: spell(opponent) }), bowler: spell(bowler) };
}

/** A team may be known by a number, which a spreadsheet may write as 3.0. */
function plainNumber(cell = ""): string {
  return /^\d+$/.test(plain(cell)) ? plain(cell) : cell;
}

function enteringAverageOf({ league }: Reading) {
  const written = plain(league?.enteringAverage ?? "");
  if (written === "") return {};
  if (/^\d{1,3}([.,]\d+)?$/.test(written)) return { enteringAverage: parseInt(written, 10) };
  throw sheetFault(`The entering average must be a number, not ${show(written)}`);
}

function gamesOf(results: readonly Result[], isVacancy: boolean): Games {
  if (isVacancy) return results.map(() => "vacant");
  // One "absent" often stands for the whole night.
  const [only, another] = results.filter((result) => result !== "blank");
  const forBlank = another === undefined && typeof only === "string" ? only : null;
  return results.map((result) => {
    if (isScored(result)) return result.score;
    return result === "absent" || result === "vacant"
      ? result
      : result === "blank"
        ? forBlank
        : null;
  });
}
