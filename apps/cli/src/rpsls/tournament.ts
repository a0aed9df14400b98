import {
  botNames,
  runTournament,
  seededRandom,
  type BotFactory,
  type BotName,
  type Estimate,
} from "@parlour/rpsls";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { InputError } from "../terminal/failure.ts";
import { print, printJson } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { formatTable } from "../terminal/table.ts";
import { loadRules } from "./rules.ts";

export interface TournamentFlags {
  readonly rules: string;
  readonly rounds: number;
  readonly matches: number;
  readonly seed?: string;
  readonly json?: boolean;
}

async function loadBot(source: string): Promise<BotName | BotFactory> {
  const builtIn = botNames.find((name) => name === source);
  if (builtIn) return builtIn;
  if (!existsSync(source)) {
    throw new InputError(
      `There is no bot "${source}": use ${botNames.join(", ")}, or a module's path`,
    );
  }
  let module: { default?: unknown };
  try {
    module = (await import(pathToFileURL(source).href)) as typeof module;
  } catch (error) {
    throw new InputError(`Cannot load ${source}: ${String(error)}`);
  }
  if (typeof module.default !== "function") {
    throw new InputError(
      `${source} must have as its default export a function that returns { choose, observe }`,
    );
  }
  return module.default as BotFactory;
}

async function loadEntrants(sources: string[]): Promise<Record<string, BotName | BotFactory>> {
  const entrants = new Map<string, BotName | BotFactory>();
  for (const source of sources.length < 2 ? new Set([...sources, ...botNames]) : sources) {
    // The end of a path tells bots apart, and a name has at most 100 characters.
    const short = source.replace(/^\.[/\\]/, "").replace(/^.+(.{60})$/s, "…$1");
    let name = short;
    for (let copy = 2; entrants.has(name); copy++) name = `${short} (${copy})`;
    entrants.set(name, await loadBot(source));
  }
  return Object.fromEntries(entrants);
}

function formatEstimate({ score, margin }: Estimate): string {
  return `${score > 0 ? "+" : ""}${score.toFixed(1)} ± ${margin.toFixed(1)}`;
}

export async function holdTournament(sources: string[], flags: TournamentFlags): Promise<void> {
  const { rounds, matches, seed } = flags;
  const rules = await loadRules(flags.rules);
  const entrants = await loadEntrants(sources);
  const random = seed === undefined ? undefined : seededRandom(seed);
  const table = await withProgress((report) =>
    runTournament(entrants, {
      rules,
      random,
      rounds,
      matches,
      onProgress: (share) => report(share, "Playing"),
    }),
  );
  if (flags.json) {
    printJson({ rounds, matches, table });
    return;
  }
  const rows = table.map((row) => [
    row.name,
    formatEstimate(row),
    ...table.map((rival) => {
      const result = row.against.find(({ name }) => name === rival.name);
      return result ? formatEstimate(result) : "·";
    }),
  ]);
  print(formatTable(["Bot", "Average", ...table.map(({ name }) => `v ${name}`)], rows));
  print(
    `\nWins less losses in ${rounds} rounds, over ${matches} matches a pair, with 95% margins of error.`,
  );
}
