import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** One person's match, as places in the classic rules. */
export interface Recording {
  readonly person: number[];
  readonly program: number[];
}

/** Reads a CSV file with the columns `person_moves` and `program_moves`: R, P or S for each round. */
export function readRecordings(path: string): Recording[] {
  const [header, ...rows] = readFileSync(resolve(process.env.INIT_CWD ?? ".", path), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells, index) => {
    const [person, program] = ["person_moves", "program_moves"].map((column) => {
      const moves = cells[header.indexOf(column)] ?? "";
      if (!/^[RPS]+$/.test(moves))
        throw new Error(`Line ${index + 2}: ${column} must be letters R, P and S`);
      return Array.from(moves, (letter) => "RPS".indexOf(letter));
    });
    if (person.length !== program.length)
      throw new Error(`Line ${index + 2}: the two sides differ in length`);
    return { person, program };
  });
}
