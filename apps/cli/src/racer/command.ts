import type { Command } from "commander";

export function addRacerCommand(program: Command): void {
  program.command("racer");
}
