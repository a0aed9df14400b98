import { checkOptions, checkRandom, show } from "@parlour/kit";
import { equilibriumOf } from "../equilibrium.ts";
import { RpslsError } from "../error.ts";
import { rpsls, type Choice, type WeaponName } from "../rule-sets.ts";
import { nameAt, placeOf, rulebookOf, type Rulebook, type Rules } from "../rulebook.ts";
import { champion } from "./champion/champion.ts";
import { easy } from "./easy.ts";
import { draw, type Strategy } from "./strategy.ts";

/** The built-in bots, weakest first. */
export const botNames = ["easy", "random", "champion"] as const;

/** The name of a built-in bot. */
export type BotName = (typeof botNames)[number];

/** A player that learns as it goes, and so changes in place. Use a new one for each opponent. */
export interface Bot<Weapon extends string = string, Emoji extends string = string> {
  /** The name of the weapon to throw next. */
  choose(): Weapon;
  /** Tells the bot what was really thrown. To resume a match, tell a new bot every round. */
  observe(own: Weapon | Emoji, opponent: Weapon | Emoji): void;
}

/** How a bot is set up. */
export interface BotOptions<Weapon extends string = string, Emoji extends string = string> {
  /** The rule set; `rpsls` by default. */
  readonly rules?: Rules<Weapon, Emoji>;
  /** The source of chance; `Math.random` by default. */
  readonly random?: () => number;
}

const strategies: Record<BotName, (book: Rulebook) => Strategy> = {
  easy,
  random: (book) => ({ mix: () => equilibriumOf(book), observe: () => undefined }),
  champion,
};

export function checkBotName(name: unknown): BotName {
  const known = botNames.find((bot) => bot === name);
  if (known) return known;
  throw new RpslsError("UNKNOWN_BOT", `${show(name)} is not a bot: use ${botNames.join(", ")}`);
}

/**
 * Makes a bot. `easy` has habits that a child can find, `random` plays the equilibrium, and
 * `champion` learns its opponent, person or program.
 *
 * @throws `UNKNOWN_BOT`, listing the bots.
 */
export function createBot<Weapon extends string = WeaponName, Emoji extends string = Choice>(
  name: BotName,
  options?: BotOptions<Weapon, Emoji>,
): Bot<NoInfer<Weapon>, NoInfer<Emoji>>;
export function createBot(name: BotName, options?: BotOptions): Bot {
  const create = strategies[checkBotName(name)];
  const { rules = rpsls, random } = checkOptions(RpslsError, options, ["rules", "random"]);
  const book = rulebookOf(rules);
  const roll = checkRandom(RpslsError, random);
  const strategy = create(book);
  return {
    choose: () => nameAt(book, draw(strategy.mix(), roll())),
    observe(own, opponent) {
      strategy.observe(
        placeOf(book, own, "Own throw"),
        placeOf(book, opponent, "Opponent's throw"),
      );
    },
  };
}
