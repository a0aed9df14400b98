import type { Command } from "commander";

export function addLifeCommand(program: Command): void {
  program.command("life");
}
