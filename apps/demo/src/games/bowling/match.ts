import { deserializeMatch, serialize, undo, type Match } from "@parlour/bowling";
import type { Codec } from "../../shared/storage/index.ts";
import { describeMatch } from "./wording.ts";

export const matchCodec: Codec<Match> = {
  kind: "bowling",
  serialize,
  deserialize: deserializeMatch,
  describe: describeMatch,
  takeBack: undo,
};
