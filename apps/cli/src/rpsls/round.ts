import { play, playGroup } from "@parlour/rpsls";
import { print, printJson } from "../terminal/output.ts";
import { safeText } from "../terminal/text.ts";
import { loadRules } from "./rules.ts";

export interface RoundFlags {
  readonly rules: string;
  readonly json?: boolean;
}

export async function judgeRound(throws: string[], flags: RoundFlags): Promise<void> {
  const rules = await loadRules(flags.rules);
  const [first = "", second = ""] = throws;
  if (throws.length === 2) {
    const { winner, reason } = play(first, second, rules);
    if (flags.json) printJson({ winner, reason });
    else print(`${winner === "Draw" ? winner : `${winner} wins`}: ${safeText(reason)}`);
    return;
  }

  const result = playGroup(throws, rules);
  if (flags.json) {
    printJson(result);
    return;
  }
  const name = (player: number) => `Player ${player + 1}`;
  result.out.forEach((player, index) => {
    print(`${name(player)} is out: ${safeText(result.reasons[index] ?? "")}`);
  });
  const survivors = result.survivors.map(name).join(", ");
  if (result.out.length === 0) print("Nobody is out");
  else print(result.survivors.length === 1 ? `${survivors} wins` : `Still in: ${survivors}`);
}
