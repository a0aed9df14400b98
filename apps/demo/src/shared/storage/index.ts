export type { GameCodec } from "./game-slot.ts";
export { isObject, parseJson } from "./json.ts";
export type { Codec } from "./record.ts";
export { useSessionState } from "./session.ts";
export { useCollection } from "./useCollection.ts";
export { useSavedGame, type SavedGame } from "./useSavedGame.ts";
export { useSetting } from "./useSetting.ts";
