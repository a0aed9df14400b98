import type { LeagueBowler } from "@parlour/bowling";

/** `Ann (150)`: a bowler, and perhaps their entering average. */
export function parseBowler(text: string): LeagueBowler {
  const [, name, average] = /^(.*?)\((\d+)\)\s*$/s.exec(text) ?? [];
  return name ? { name: name.trim(), enteringAverage: Number(average) } : { name: text.trim() };
}

export function formatBowler({ name, enteringAverage }: LeagueBowler): string {
  return enteringAverage === undefined ? name : `${name} (${enteringAverage})`;
}

/** `Owls=Ann (150),Bob`. */
export function parseTeam(text: string): { name: string; bowlers: LeagueBowler[] } {
  const [name = "", roster] = text.split(/=(.*)/s);
  return { name: name.trim(), bowlers: roster?.split(",").map(parseBowler) ?? [] };
}
