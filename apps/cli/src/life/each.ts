import type { Pattern } from "@parlour/life";
import { colour } from "../terminal/colour.ts";
import { InputError, isBadInput, UsageError } from "../terminal/failure.ts";
import { inputName } from "../terminal/files.ts";
import { print, printError, printJson } from "../terminal/output.ts";
import { safeText } from "../terminal/text.ts";
import { grouped } from "./count.ts";
import { checkRule, openPattern, type FileOptions } from "./open.ts";

/** What a verb has to say about one pattern, to a script and to a person. */
export interface Report {
  readonly json: object;
  readonly text: string;
}

/** The engine's largest budget, so that a number of generations which was asked for is run. */
const MAX_WORK = 1e12;

export function budgetFor(generations: bigint | undefined, most: number) {
  if (generations === undefined) return {};
  if (generations >= 1 && generations <= most)
    return { maxGenerations: Number(generations), maxWork: MAX_WORK };
  throw new UsageError(`--generations must be from 1 to ${grouped(most)}`);
}

/**
 * Prints a report on each file or apgcode. Where there are several, each report says whose it is,
 * and one that fails does not stop the rest.
 */
export async function reportOnEach(
  files: readonly string[],
  options: FileOptions & { readonly json?: boolean },
  reportOn: (pattern: Pattern) => Report,
): Promise<void> {
  if (files.indexOf("-") !== files.lastIndexOf("-")) {
    throw new UsageError("Standard input can be read only once: give - once");
  }
  // A wrong rule is said once, not for every file.
  if (options.rule !== undefined) checkRule(options.rule);
  const isAlone = files.length === 1;
  let reported = 0;
  for (const file of files) {
    try {
      const { json, text } = reportOn((await openPattern(file, options)).pattern);
      const heading = `${reported++ > 0 ? "\n" : ""}${colour.bold(safeText(inputName(file)))}`;
      if (options.json) printJson(isAlone ? json : { file, ...json });
      else print(isAlone ? text : `${heading}\n${text}`);
    } catch (error) {
      if (isAlone || !isBadInput(error)) throw error;
      // The engine's own errors do not name the file.
      printError(`${error instanceof InputError ? "" : `${inputName(file)}: `}${error.message}`);
    }
  }
  if (reported < files.length) {
    throw new InputError(`${files.length - reported} of ${files.length} patterns failed`);
  }
}
