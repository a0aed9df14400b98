import { isRecord, show } from "./check.ts";
import { ParlourError, type ErrorClass } from "./error.ts";

/** What tells one engine's saves from another's. */
export interface SaveFormat {
  readonly game: string;
  /** The version that is written, and the newest that is read. */
  readonly version: number;
  /** The longest save that is read, in characters: above the longest that the engine writes. */
  readonly maxLength: number;
  readonly Fault: ErrorClass<"INVALID_SAVE" | "NEWER_SAVE" | "LIMIT_EXCEEDED">;
}

/** The JSON text of a save. */
export function writeSave(
  format: SaveFormat,
  options: object,
  actions: readonly unknown[],
): string {
  return JSON.stringify({ game: format.game, version: format.version, options, actions });
}

/**
 * Opens a save's envelope and hands its contents to `replay`, which plays them through the rules.
 * Whatever the rules refuse is reported as a damaged save, with their reason.
 */
export function readSave<State>(
  format: SaveFormat,
  text: unknown,
  replay: (options: Record<string, unknown>, actions: readonly unknown[]) => State,
): State {
  const { options, actions } = openEnvelope(format, text);
  try {
    return replay(options, actions);
  } catch (error) {
    if (!(error instanceof ParlourError) || error.code === "LIMIT_EXCEEDED") throw error;
    throw new format.Fault("INVALID_SAVE", `The save breaks the rules. ${error.message}`, {
      cause: error,
    });
  }
}

function openEnvelope({ game, version, maxLength, Fault }: SaveFormat, text: unknown) {
  const damaged = (reason: string) => new Fault("INVALID_SAVE", `The save ${reason}`);
  if (typeof text !== "string") throw damaged(`must be text, not ${show(text)}`);
  if (text.length > maxLength) {
    const message = `The save has ${text.length} characters; the limit is ${maxLength}`;
    throw new Fault("LIMIT_EXCEEDED", message);
  }
  // trim also drops the byte-order mark that some editors add.
  const json = text.trim();
  if (json === "") throw damaged("is empty");
  let save: unknown;
  try {
    save = JSON.parse(json);
  } catch (error) {
    // The parser's message gives the place, and may quote the text's control characters.
    throw damaged(`is not valid JSON: ${(error as Error).message.replace(/\p{Cc}/gu, " ")}`);
  }
  if (!isRecord(save)) throw damaged(`must be a JSON object, not ${show(save)}`);
  if (save.game !== game) throw damaged(`has ${show(save.game)} as its "game", not "${game}"`);
  if (typeof save.version !== "number" || !Number.isInteger(save.version) || save.version < 1) {
    throw damaged(`has ${show(save.version)} as its "version", not a whole number from 1`);
  }
  if (save.version > version) {
    throw new Fault(
      "NEWER_SAVE",
      `The save is from a newer version (format ${save.version}; this release reads up to ${version}). Upgrade to open it`,
    );
  }
  const { options, actions } = save;
  if (!isRecord(options)) throw damaged(`has ${show(options)} as its "options", not an object`);
  if (!Array.isArray(actions)) throw damaged(`has ${show(actions)} as its "actions", not a list`);
  return { options, actions: actions as unknown[] };
}
