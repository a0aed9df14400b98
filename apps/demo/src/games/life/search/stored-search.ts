import { mergeSearches, type Search } from "@parlour/life/search";
import type { Codec } from "../../../shared/storage/index.ts";
import { counted } from "../../../shared/ui/message.ts";

export const searchCodec: Codec<Search> = {
  kind: "life-search",
  serialize: (search) => JSON.stringify(search),
  // Merging checks a search.
  deserialize: (text) => mergeSearches([JSON.parse(text) as Search]),
  describe: ({ seed, soups }) => `${counted(soups, "soup")} of the seed ${seed}`,
};
