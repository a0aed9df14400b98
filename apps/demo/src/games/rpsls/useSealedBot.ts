import {
  commit,
  createBot,
  isOver,
  playedRounds,
  reveal,
  type Bot,
  type Match,
  type SealedThrow,
} from "@parlour/rpsls";
import { useRef, useState } from "react";
import { useAsync } from "../../shared/ui/index.ts";
import type { Duel } from "./duel.ts";

/** How much of a reopened match a new bot is told, which bounds the wait. */
const ROUNDS_RECALLED = 1000;

interface Opened extends SealedThrow {
  readonly match: Match;
  readonly weapon: string;
}

/** The bot in the second seat. It chooses and commits before the player can throw. */
export function useSealedBot({ match, bot: name }: Duel) {
  const opponent = useRef<{ bot: Bot; match: Match }>(undefined);
  const [opened, setOpened] = useState<Opened>();

  const { current: pending } = useAsync(match, async () => {
    if (name === null || isOver(match)) return undefined;
    const { rules } = match.options;
    if (opponent.current?.match !== match) {
      const bot = createBot(name, { rules });
      for (const { throws } of playedRounds(match, ROUNDS_RECALLED))
        bot.observe(throws[1], throws[0]);
      opponent.current = { bot, match };
    }
    const weapon = opponent.current.bot.choose();
    // There is no seal where the browser has no WebCrypto.
    return { weapon, seal: await commit(weapon, rules).catch(() => undefined) };
  });

  return {
    /** The bot's throw for the coming round, once it is sealed. */
    pending,
    /** The commitment to the round just played, once it has been checked. */
    opened: opened?.match === match ? opened : undefined,
    /** Tells the bot of the round that led to `next`, and opens its commitment. */
    advance: (next: Match, playersThrow: string) => {
      if (!pending || !opponent.current) return;
      opponent.current.bot.observe(pending.weapon, playersThrow);
      opponent.current.match = next;
      const { seal } = pending;
      if (!seal) return;
      void reveal(seal.commitment, seal.secret, next.options.rules).then((weapon) =>
        setOpened({ ...seal, weapon, match: next }),
      );
    },
  };
}
