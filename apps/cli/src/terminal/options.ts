import { InvalidArgumentError, Option } from "commander";

/** `--json`, for every command that has a result. */
export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}

/** `--seed`, for every command that uses chance. */
export function seedOption(): Option {
  return new Option("--seed <seed>", "any number or word: the same seed repeats the same chances");
}

/** Reads an option's whole number. Whether it is in range is for the engine to say. */
export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** The examples that end a command's `--help`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;
}
