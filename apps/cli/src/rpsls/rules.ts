import { classic, defineRules, rpsls, type Rules, type RulesDefinition } from "@parlour/rpsls";
import { existsSync } from "node:fs";
import { InputError, isBadInput } from "../terminal/failure.ts";
import { inputName, readInput } from "../terminal/files.ts";

const LARGEST_FILE = 4 * 2 ** 20;

/** Windows tools write UTF-16, and say so with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** The rules that `--rules` names: a built-in set, or a JSON file of what `defineRules` takes. */
export async function loadRules(source: string): Promise<Rules> {
  if (source.toLowerCase() === "rpsls") return rpsls;
  if (source.toLowerCase() === "classic") return classic;
  if (source !== "-" && !existsSync(source)) {
    throw new InputError(
      `There are no rules "${source}": use rpsls, classic, or a JSON file's path`,
    );
  }
  const bytes = await readInput(source, LARGEST_FILE);
  try {
    return defineRules(JSON.parse(decode(bytes)) as RulesDefinition);
  } catch (error) {
    const problem = isBadInput(error) ? ":" : " is not JSON in UTF-8:";
    throw new InputError(`${inputName(source)}${problem} ${(error as Error).message}`);
  }
}
