import type { Command } from "commander";

export function addRpslsCommand(program: Command): void {
  program.command("rpsls");
}
