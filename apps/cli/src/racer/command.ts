import type { Command } from "commander";
import { examples, jsonOption, seedOption, wholeNumber } from "../terminal/options.ts";
import type { AdviseOptions, OddsOptions } from "./odds.ts";
import type { PlayOptions } from "./play.ts";
import { addBot, addPlace, commaList, placeList } from "./arguments.ts";

export function addRacerCommand(program: Command): void {
  const racer = withHouseRules(program.command("racer"))
    .summary("Emerson's Game: race, or get the exact odds")
    .description(
      "Play Emerson's Game. NORMAL is slow and safe; SUPER is fast, and damages for good.",
    )
    .argument("[names...]", "the racers, in the order of rolling (default: Alice Bob)")
    .option(
      "--bot <name=strategy>",
      "a racer played by optimal, normal or super; repeatable",
      addBot,
    )
    .option("--coach", "show the chances before each choice, and a debrief at the end")
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "parlour racer Alice Bob Carol",
        "parlour racer Alice --bot Robo=optimal --coach",
        "parlour racer --bot Hare=super --bot Tortoise=normal --seed 1",
      ),
    )
    .action(async (names: string[], options: PlayOptions) => {
      const { playRaces } = await import("./play.ts");
      await playRaces(names, options);
    });

  withHouseRules(racer.command("odds"))
    .description("Work out each racer's exact chance of winning.")
    .argument("[strategies...]", "optimal, normal or super for each racer (default: all optimal)")
    .option("--at <places>", "where the racers stand, as position[:damage],…", placeList)
    .option("--approximate", "answer a race that is too large to solve with an approximation")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "parlour racer odds optimal normal",
        "parlour racer odds super normal normal --finish-line 20 --json",
        "parlour racer odds --at 6,8:2",
      ),
    )
    .action(async (strategies: string[], options: OddsOptions) => {
      const { printOdds } = await import("./odds.ts");
      printOdds(strategies, options);
    });

  withHouseRules(racer.command("advise"))
    .description("Say which speed gives the racer to roll the better chance.")
    .argument("<places...>", "position[:damage] of each racer, the one to roll first", addPlace)
    .option("--strategies <list>", "each racer's, with commas (default: all optimal)", commaList)
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "parlour racer advise 6 9",
        "parlour racer advise 7 8:2 5 --strategies optimal,super,normal --json",
      ),
    )
    .action(async (places: AdviseOptions["at"], options: AdviseOptions) => {
      const { printAdvice } = await import("./odds.ts");
      printAdvice({ ...options, at: places });
    });
}

function withHouseRules(command: Command): Command {
  return command
    .option("--finish-line <n>", "the position that wins (default: 10)", wholeNumber)
    .option("--super-damage <n>", "the damage that SUPER adds (default: 2)", wholeNumber)
    .option("--crash-at <n>", "the damage at which a racer crashes (default: 6)", wholeNumber);
}
