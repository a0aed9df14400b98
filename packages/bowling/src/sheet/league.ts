import { show } from "@parlour/kit";
import type { LeagueEntry } from "../league/entry.ts";
import { plain, readName, sheetFault } from "./cells.ts";
import type { Reading } from "./reading.ts";
import { attempt, isFailed, isScored, type Result } from "./result.ts";
import type { SheetInput, SheetOptions } from "./source.ts";
import { survey, type Findings, type Surveyed } from "./survey.ts";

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
  const league = new League();
  const findings = survey(input, options, (sheet) => league.addSheet(sheet));
  if (league.entries.size === 0 && league.lacksColumns) throw sheetFault(NO_COLUMNS);
  return { entries: [...league.entries.values()], ...findings };
}

class League {
  readonly entries = new Map<string, LeagueEntry & { games: Games }>();
  lacksColumns = false;
  private readonly spell = speller();
  private weekKind: string | undefined;

  addSheet({ readings, dateOf, complain }: Surveyed): void {
    // A season's sheet has weeks still to come, and may have a column for a game never bowled.
    const lastGame = ({ results }: Reading) =>
      results.findLastIndex((result) => result !== "blank") + 1;
    const gameCount = readings.reduce((most, reading) => Math.max(most, lastGame(reading)), 1);
    const bowledWeeks = new Set(
      readings.filter((reading) => lastGame(reading) > 0).map(writtenWeek),
    );

    for (const reading of readings) {
      const { league, results, line } = reading;
      if (results.length === 0 || (!league && results.some(isFailed))) continue;
      if (league?.opponent === undefined) {
        this.lacksColumns = true;
        complain(line, NO_COLUMNS);
      } else if (bowledWeeks.has(writtenWeek(reading))) {
        const added = attempt(() => this.add(reading, weekOf(reading, dateOf), gameCount));
        if (isFailed(added)) complain(line, added.problem);
        else if (added.includes(null) && !results.some(isFailed)) {
          complain(line, "A game has no score: give it, or write absent or vacant");
        }
      }
    }
  }

  /** Enters a row, and gives its games. */
  private add(reading: Reading, week: number | string, gameCount: number): Games {
    if ((this.weekKind ??= typeof week) !== typeof week) {
      throw sheetFault("Weeks must be all numbers or all dates");
    }
    const labels = { week, ...namesOf(reading, this.spell), ...enteringAverageOf(reading) };
    const isVacancy = VACANCY.test(labels.bowler);
    const games = gamesOf(reading.results.slice(0, gameCount), isVacancy);
    const isSeries = reading.results.length > 1;
    const place = [week, labels.team, labels.opponent, labels.bowler];
    const key = JSON.stringify(isVacancy && isSeries ? [...place, this.entries.size] : place);
    const entry = this.entries.get(key) ?? { ...labels, games: [] };

    const number = plain(reading.league?.gameNumber ?? "");
    const first = isSeries
      ? 0
      : /^[1-9]\d?$/.test(number)
        ? Number(number) - 1
        : entry.games.length;
    if ((entry.games[first] ?? null) !== null) {
      throw sheetFault(`${show(labels.bowler)} already has a row for this game`);
    }
    while (entry.games.length < first) entry.games.push(null);
    for (const [index, game] of games.entries()) entry.games[first + index] = game;
    this.entries.set(key, entry);
    return games;
  }
}

function writtenWeek({ league, date }: Reading): string {
  return league?.week ?? date ?? "";
}

function weekOf(reading: Reading, dateOf: (text: string) => string | undefined) {
  const written = writtenWeek(reading);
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
