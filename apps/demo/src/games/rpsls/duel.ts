import {
  botNames,
  deserialize,
  isOver,
  playedRounds,
  serialize,
  standing,
  type BotName,
  type Match,
} from "@parlour/rpsls";
import { isObject, parseJson, type GameCodec } from "../../shared/storage/index.ts";

/** A match, and the bot in the second seat if there is one. */
export interface Duel {
  readonly match: Match;
  readonly bot: BotName | null;
}

export const duelCodec: GameCodec<Duel> = {
  kind: "rpsls",
  serialize: ({ match, bot }) => `{"bot":${JSON.stringify(bot)},"match":${serialize(match)}}`,
  deserialize(text) {
    const duel = parseJson(text);
    if (!isObject(duel)) throw new Error("This is not a saved match");
    const match = deserialize(JSON.stringify(duel.match));
    const bot = duel.bot === null ? null : botNames.find((name) => name === duel.bot);
    if (bot === undefined) throw new Error("The match is against a bot that this version lacks");
    return { match, bot };
  },
  inProgress: ({ match }) => !isOver(match) && playedRounds(match, 1).length > 0,
  describe({ match }) {
    const { wins, resigned } = standing(match);
    const score = `${match.options.players.join(" and ")}, ${wins.join("–")}`;
    return resigned === undefined ? score : `${score}, ${resigned} resigned`;
  },
};
