import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addBowlingCommand } from "./bowling/command.ts";
import { addLifeCommand } from "./life/command.ts";
import { addRacerCommand } from "./racer/command.ts";
import { addRpslsCommand } from "./rpsls/command.ts";
import { UsageError } from "./terminal/failure.ts";
import { examples } from "./terminal/options.ts";
import { safeLines } from "./terminal/text.ts";

export function createProgram(): Command {
  const program = new Command("parlour")
    .description("Four games to play in the terminal, or to call from a script.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help for the usage and examples.")
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) })
    .addHelpText(
      "after",
      examples(
        "parlour rpsls spock rock",
        "parlour racer Alice Bob",
        "parlour life run glider.rle --generations 1e9",
        'parlour bowling score "X 7/ 9- X -8 8/ -6 X X X81"',
      ),
    );
  addRpslsCommand(program);
  addRacerCommand(program);
  addLifeCommand(program);
  addBowlingCommand(program);
  for (const game of program.commands) game.hook("preSubcommand", handOptionsToVerb);
  return program;
}

/** An option typed before the verb lands on the game, where it would be silently ignored. */
function handOptionsToVerb(game: Command, verb: Command): void {
  for (const option of game.options) {
    const key = option.attributeName();
    if (game.getOptionValueSource(key) !== "cli") continue;
    if (!verb.options.some(({ long }) => long === option.long)) {
      throw new UsageError(`${option.flags} does not apply to ${game.name()} ${verb.name()}`);
    }
    verb.setOptionValueWithSource(key, game.getOptionValue(key), "cli");
  }
}
