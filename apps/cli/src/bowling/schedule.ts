import { schedule } from "@parlour/bowling";
import { checkCall } from "../terminal/failure.ts";
import { print, printJson } from "../terminal/output.ts";
import { formatTable } from "../terminal/table.ts";

export interface ScheduleFlags {
  readonly weeks: number;
  readonly firstLane?: number;
  readonly json?: boolean;
}

export function printSchedule(teams: readonly string[], { json, ...options }: ScheduleFlags): void {
  const weeks = checkCall(() => schedule({ teams, ...options }));
  if (json) {
    printJson(weeks);
    return;
  }
  const lanes = weeks[0]?.map(({ lanes }) => `Lanes ${lanes.join("-")}`) ?? [];
  const rows = weeks.map((matches, at) => [
    at + 1,
    ...matches.map(({ teams: [first, second] }) => `${first} v ${second ?? "Bye"}`),
  ]);
  print(formatTable(["Week", ...lanes], rows, Infinity));
}
