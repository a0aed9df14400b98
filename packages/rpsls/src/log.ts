// A match's log has one character a throw, "0" for the first weapon. JavaScript engines join
// strings without copying them, so adding a round costs the same in a match of any length. But they
// copy a joined string whole when any of it is read, so the engine reads only the short chunks here.
const FIRST_CODE = 48;
const CHUNK_LENGTH = 128;

/** A round's two weapons, by place. */
export type Throws = readonly [first: number, second: number];

/** A log's text, as its last chunk and all that comes before. */
export interface Log {
  readonly chunk: string;
  readonly earlier: Log | undefined;
  /** The text of `earlier`. It is joined, and never read. */
  readonly prefix: string;
}

export const logOf = (text: string): Log => ({ prefix: "", chunk: text, earlier: undefined });

export const textOf = ({ prefix, chunk }: Log): string => prefix + chunk;

export function withRound(log: Log, [first, second]: Throws): Log {
  const round = String.fromCharCode(FIRST_CODE + first, FIRST_CODE + second);
  return log.chunk.length < CHUNK_LENGTH
    ? { prefix: log.prefix, chunk: log.chunk + round, earlier: log.earlier }
    : { prefix: textOf(log), chunk: round, earlier: log };
}

export function withoutLastRound(log: Log): Log {
  const chunk = log.chunk.slice(0, -2);
  return chunk === "" && log.earlier ? log.earlier : { ...log, chunk };
}

export const throwsAt = (text: string, index: number): Throws => [
  text.charCodeAt(index) - FIRST_CODE,
  text.charCodeAt(index + 1) - FIRST_CODE,
];

/** The last `count` rounds, or all if there are fewer, oldest first. */
export function lastRounds(log: Log, count: number): Throws[] {
  const rounds: Throws[] = [];
  for (let part: Log | undefined = log; part && rounds.length < count; part = part.earlier) {
    for (let index = part.chunk.length - 2; index >= 0 && rounds.length < count; index -= 2)
      rounds.push(throwsAt(part.chunk, index));
  }
  return rounds.reverse();
}
