export type { Find, Search, SoupRange } from "./search/findings.ts";
export { mergeSearches } from "./search/merge.ts";
export { searchSoups, type SearchOptions, type SearchProgress } from "./search/search.ts";
export { soup } from "./search/soup.ts";
