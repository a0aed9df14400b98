/** Every rule of a league, with none left out. */
export interface LeagueRules {
  /** The average that gets no handicap. */
  readonly basis: number;
  /** The share of the gap to the basis that is given, from 0 to 100. */
  readonly percent: number;
  /** For winning a game. */
  readonly gamePoints: number;
  /** For the most pins over all the games. */
  readonly seriesPoints: number;
  /** What comes off an absent bowler's average. */
  readonly absentPenalty: number;
  /** What a vacancy scores, and an absent bowler who has no average yet. */
  readonly vacancyScore: number;
}

/** The rules that {@link standings} follows where it is given no other. */
export const leagueDefaults: LeagueRules = {
  basis: 220,
  percent: 90,
  gamePoints: 2,
  seriesPoints: 1,
  absentPenalty: 10,
  vacancyScore: 120,
};
