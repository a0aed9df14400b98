// Everybody throws at once, and each throw is played against every other. Wins less losses set the
// order, and only those who are level throw again: a knock-out of eight would hardly ever end.
import { createBot, play, type WeaponName } from "@parlour/rpsls";
import type { Player } from "../../../shared/players/index.ts";

interface Hand {
  readonly player: Player;
  readonly weapon: WeaponName;
  readonly wins: number;
  readonly losses: number;
}

export interface Round {
  /** The best place at stake, from 1. */
  readonly place: number;
  readonly hands: readonly Hand[];
  /** Each different blow of the round, such as "rock crushes scissors". */
  readonly reasons: readonly string[];
}

export interface ThrowOff {
  readonly rounds: readonly Round[];
  /** The order so far, in tiers of players who are still level. */
  readonly tiers: readonly (readonly Player[])[];
  /** Who is to throw, and among whom. `undefined` when the order is settled. */
  readonly next: { readonly player: Player; readonly tier: readonly Player[] } | undefined;
  /** How many of the throws the order needed. */
  readonly used: number;
}

/** Where a list of throws, in the order made, leaves a throw-off. */
export function throwOffOf(players: readonly Player[], throws: readonly WeaponName[]): ThrowOff {
  const tiers = [players];
  const rounds: Round[] = [];
  for (let used = 0; ;) {
    const index = tiers.findIndex((level) => level.length > 1);
    const tier = tiers[index];
    if (!tier) return { rounds, tiers, next: undefined, used };
    const weapons = throws.slice(used, used + tier.length);
    used += weapons.length;
    const player = tier[weapons.length];
    if (player) return { rounds, tiers, next: { player, tier }, used };
    // Every tier above this one holds a single player.
    const round = { place: index + 1, ...judge(tier, weapons) };
    rounds.push(round);
    tiers.splice(index, 1, ...tiersOf(round.hands));
  }
}

function judge(tier: readonly Player[], weapons: readonly WeaponName[]): Omit<Round, "place"> {
  const reasons = new Set<string>();
  const hands = tier.flatMap((player, seat) => {
    const weapon = weapons[seat];
    if (!weapon) return [];
    const results = weapons.map((other) => play(weapon, other));
    const won = results.filter(({ winner }) => winner === "Player 1");
    for (const { reason } of won) reasons.add(reason);
    const losses = results.filter(({ winner }) => winner === "Player 2").length;
    return { player, weapon, wins: won.length, losses };
  });
  return { hands, reasons: [...reasons] };
}

function tiersOf(hands: readonly Hand[]): Player[][] {
  const margin = ({ wins, losses }: Hand) => wins - losses;
  return [...new Set(hands.map(margin))]
    .sort((a, b) => b - a)
    .map((level) => hands.filter((hand) => margin(hand) === level).map(({ player }) => player));
}

/** The throws with those of the bots added, up to the next that a person must make. */
export function withBotThrows(
  players: readonly Player[],
  throws: readonly WeaponName[],
): WeaponName[] {
  const all = [...throws];
  // A few throws against many rivals hold no habit to learn, so chance is the strongest play.
  const bot = createBot("random");
  while (throwOffOf(players, all).next?.player.bot) all.push(bot.choose());
  return all;
}
