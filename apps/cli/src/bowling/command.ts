import type { Command } from "commander";

export function addBowlingCommand(program: Command): void {
  program.command("bowling");
}
