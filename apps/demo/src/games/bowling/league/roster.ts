import { findSpellings } from "@parlour/bowling";
import type { LeagueBowler, LeagueDescription } from "@parlour/bowling";

/** In brackets any number is an average. A bare one is only from 50: "Lane 12" is a name. */
const WITH_AVERAGE = /^(.*?)\s*(?:\((\d+)\)|(?<=^|\s)([5-9]\d|[1-4]\d\d))$/;

/** "Ann 150, Bob (160), Cy", or the same with the tabs of a spreadsheet. */
export function readBowlers(text: string): LeagueBowler[] {
  const bowlers: { name: string; enteringAverage?: number }[] = [];
  for (const item of text.split(/[,;\t\n]/).map((part) => part.trim())) {
    const [, name = item, bracketed, bare] = WITH_AVERAGE.exec(item) ?? [];
    if (name) bowlers.push({ name });
    const [last, average] = [bowlers.at(-1), bracketed ?? bare];
    if (last && average) last.enteringAverage = Number(average);
  }
  return bowlers;
}

/** Lines of "Owls: Ann 150, Bob". A team may have several lines. */
export function readTeams(text: string): { name: string; bowlers: LeagueBowler[] }[] {
  const rosters = new Map<string, LeagueBowler[]>();
  for (const [index, line] of text.split("\n").entries()) {
    const [name = "", roster] = line.trim().split(/\s*[:\t](.*)/);
    if (roster === undefined && name.includes(",")) {
      throw new Error(`Line ${index + 1}: put a colon after the team's name`);
    }
    if (line.trim())
      rosters.set(name, [...(rosters.get(name) ?? []), ...readBowlers(roster ?? "")]);
  }
  return Array.from(rosters, ([name, bowlers]) => ({ name, bowlers }));
}

/** A name that is meant to be new. To the engine, one that it has is the same bowler, moved. */
export function checkNewcomer({ teams, substitutes }: LeagueDescription, name: string): string {
  const known = [...teams.flatMap(({ bowlers }) => bowlers), ...substitutes].find(
    (other) => other.name === name || findSpellings([other.name, name]).length > 0,
  );
  if (known) throw new Error(`The league already has a bowler "${known.name}"`);
  return name;
}

/** A typed number. Other text is passed on as it is, for the engine to refuse in its own words. */
export function readNumber(text: string): number {
  return /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : (text as never);
}
