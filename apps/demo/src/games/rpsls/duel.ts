import {
  botNames,
  deserialize,
  serialize,
  standing,
  undo,
  type BotName,
  type Match,
} from "@parlour/rpsls";
import { isObject, parseJson, type Codec } from "../../shared/storage/index.ts";

/** A match, and the bot in the second seat if there is one. */
export interface Duel {
  readonly match: Match;
  readonly bot: BotName | null;
}

export const duelCodec: Codec<Duel> = {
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
  takeBack(duel) {
    const match = undo(duel.match);
    return match === duel.match ? duel : { ...duel, match };
  },
  describe({ match }) {
    const { wins, resigned } = standing(match);
    const score = `${match.options.players.join(" and ")}, ${wins.join("–")}`;
    return resigned === undefined ? score : `${score}, ${resigned} resigned`;
  },
};
